import {
  defineRule,
  type Agent,
  type ImportOutcome,
  type ProjectContext,
  type Snapshot,
  type SourceFile,
} from "@loadlint/core";
import { addTo, isInRepository, memoize, nameOf } from "@loadlint/kit";
import { isBorrowed } from "../../audience.ts";
import { doubtfulOptions } from "../../doubtful.ts";
import { countsOnText, fileMeantBy, type Mention } from "../../mentions.ts";
import { hasFixedName, ruleFolderOf } from "../../names.ts";
import { isIncidental } from "../../places.ts";
import { agentsOf, givesText, isAtRoot, sightingsOf, takenBy, viewsOf } from "../../sightings.ts";
import { unreceivedMentions } from "../../unreceived.ts";
import { quoteAsCode, repairOf, respellingOf } from "./fixes.ts";
import { barePath, isMeantAsImport, isPersonal } from "./intent.ts";

const messages = {
  notLoaded: "{{agents}} will not load @{{specifier}}: {{reason}}. {{advice}}",
  damagedText:
    "{{agents}} takes @{{specifier}} for an import, and puts an error comment in its place. Put it in backticks.",
  notRecognised:
    "{{agents}} does not take @{{specifier}} for an import here, so {{target}} is not loaded. {{advice}}",
};

type Context = ProjectContext<{ doubtful: boolean }, keyof typeof messages>;

interface Attempt {
  snapshot: Snapshot;
  token: ImportOutcome;
}

/** Nobody expects such a file in a prompt, so an `@` before it only marks a path. */
const OFFICE_DOCUMENT = /\.(?:docx|xlsx|pptx)$/i;

/** Imported code and data are searched for imports too, but nobody writes one there. */
const isProse = (path: string): boolean => /(?:\.(?:md[cx]?|markdown|txt)|(?:^|\/)\.?[^./]+)$/i.test(path);

const placeOf = (path: string, offset: number): string => `${offset}:${path}`;

const attemptsByPlace = memoize((snapshots: readonly Snapshot[]) => {
  const attempts = new Map<string, Attempt[]>();
  for (const snapshot of snapshots) {
    for (const token of snapshot.imports)
      addTo(attempts, placeOf(token.at.path, token.at.range[0]), { snapshot, token });
  }
  return attempts;
});

/** The failures of the agents for which the import works from no start folder. Approval is the user's to give. */
function failuresAmong(attempts: readonly Attempt[]): Attempt[] {
  const served = new Set<string>();
  for (const { snapshot, token } of attempts) {
    if (token.status === "loaded" || token.status === "repeated") served.add(snapshot.agent);
  }
  return attempts.filter(
    ({ snapshot, token }) => token.status !== "needs-approval" && !served.has(snapshot.agent),
  );
}

const isServed = (attempts: readonly Attempt[]): boolean => failuresAmong(attempts).length < attempts.length;

const importersOf = ({ agents }: Context, seen: readonly { snapshot: Snapshot }[]): Agent[] =>
  seen.flatMap(({ snapshot }) => agents.get(snapshot.agent) ?? []);

function adviceOn({ status, path }: ImportOutcome): string {
  if (status === "missing") return `Correct the path, which leads to ${path}.`;
  return status === "withheld"
    ? "It is withheld and never read, so keep the text in the repository."
    : "Change the import, or put the text here.";
}

/** How to write a mention so that every agent with imports sees it. */
function adviceOnForm({ text }: SourceFile, { range: [start], path }: Mention): string {
  const before = text.charAt(start - 1);
  if (before === "\uFEFF") return "Save this file without a byte order mark.";
  if (path.includes(" ")) return "Rename the file without spaces, and write its path bare.";
  if (before.trim() === "" && /[A-Za-z./]/.test(text.charAt(start + 1))) {
    return "Move it out of any HTML, and close any stray backtick or comment before it.";
  }
  return `Write @${path.startsWith("../") ? "" : "./"}${path.replace(/^\.?\//, "")} with a space on each side.`;
}

/** Whether a sentence only names a file that the agent can open: from a rule file, or one of code or data. */
function onlyNamesFile(context: Context, importer: SourceFile, token: ImportOutcome): boolean {
  if (token.damagesText || countsOnText(importer, token.at.range)) return false;
  if (token.status !== "missing")
    return token.status === "refused" && !!ruleFolderOf(context.agents, importer.via);
  const named = fileMeantBy(context, importer, barePath(token.specifier));
  return named !== undefined && !isProse(named.via);
}

/** Whether the file that the import was meant for reaches the agent by another way. */
function arrivesAnyway(context: Context, importer: SourceFile, { snapshot, token }: Attempt): boolean {
  const meant = !token.damagesText && fileMeantBy(context, importer, barePath(token.specifier));
  return !!meant && meant.path !== importer.path && takenBy(snapshot).get(meant.path)?.when === "startup";
}

/** Whether the file is also that of an agent in use for which the word stays as it is. */
function isSoundForOthers(
  { agents, snapshots }: Context,
  path: string,
  damaged: readonly Attempt[],
): boolean {
  const isTheirs = (id: string) => agents.get(id)?.mainFile === nameOf(path);
  if (damaged.some(({ snapshot }) => isTheirs(snapshot.agent))) return false;
  return (sightingsOf(snapshots).get(path) ?? []).some(
    ({ snapshot: { agent }, outcome }) =>
      givesText(outcome) && isTheirs(agent) && agents.get(agent)?.use === "in-use",
  );
}

/** Whether a file is no context file, and no session at the root starts with it: a page that a nested file brings. */
const isRemotePage = ({ agents, snapshots }: Context, { path, via }: SourceFile): boolean =>
  isInRepository(path) &&
  !hasFixedName(agents, via) &&
  !ruleFolderOf(agents, via) &&
  !sightingsOf(snapshots)
    .get(path)
    ?.some(({ snapshot, outcome }) => isAtRoot(snapshot) && outcome.when === "startup");

function reportFailures(context: Context): void {
  const { files, snapshots, report } = context;
  for (const attempts of attemptsByPlace(snapshots).values()) {
    const failures = failuresAmong(attempts).filter(
      ({ snapshot, token }) =>
        token.damagesText || !isBorrowed(context, snapshot.agent, token.at.path) || !isServed(attempts),
    );
    const [first] = failures;
    if (!first) continue;
    const { token, snapshot } = first;
    const { at, specifier } = token;
    const importer = files.open(takenBy(snapshot).get(at.path)?.path ?? at.path);
    if (!importer || isIncidental(context, importer.via) || !isProse(at.path)) continue;
    const namesDocument = token.status === "refused" && OFFICE_DOCUMENT.test(specifier);
    if (!context.options.doubtful && (namesDocument || isRemotePage(context, importer))) continue;

    if (!isMeantAsImport(context, importer, token)) {
      const damaged = failures.filter((each) => each.token.damagesText);
      if (!damaged[0]) continue;
      if (!context.options.doubtful && isSoundForOthers(context, at.path, damaged)) continue;
      report({
        messageId: "damagedText",
        at: damaged[0].token.at,
        data: { specifier: damaged[0].token.specifier, agents: agentsOf(damaged) },
        seenBy: viewsOf(damaged),
        fixes: quoteAsCode(importer, damaged[0].token),
      });
    } else if (token.status === "refused" || !isInRepository(at.path) || !isPersonal(files, token)) {
      if (failures.every((each) => onlyNamesFile(context, importer, each.token))) continue;
      if (failures.every((each) => arrivesAnyway(context, importer, each))) continue;
      const repair = repairOf(context, importer, token, importersOf(context, attempts));
      const reason = repair?.reason ?? token.reason ?? token.status;
      report({
        messageId: "notLoaded",
        at,
        data: { specifier, agents: agentsOf(failures), reason, advice: repair?.advice ?? adviceOn(token) },
        seenBy: viewsOf(failures),
        fixes: repair?.fixes ?? [],
      });
    }
  }
}

function reportUnrecognised(context: Context): void {
  const { snapshots, report } = context;
  for (const { file, mention, target, readers } of unreceivedMentions(context, { expandsImports: true })) {
    const attempts = attemptsByPlace(snapshots).get(placeOf(file.path, mention.range[0])) ?? [];
    const blind = readers.filter(
      ({ snapshot }) => !attempts.some((each) => each.snapshot.agent === snapshot.agent),
    );
    if (blind.length === 0 || !isProse(file.path) || !isProse(target.via)) continue;
    const fixes = respellingOf(context, file, mention, target, importersOf(context, readers));
    report({
      messageId: "notRecognised",
      at: { path: file.path, range: mention.range },
      data: {
        specifier: mention.path,
        target: target.via,
        agents: agentsOf(blind),
        advice: fixes[0] ? `${fixes[0].title} instead.` : adviceOnForm(file, mention),
      },
      fixes,
      seenBy: viewsOf(blind),
    });
  }
}

export default defineRule({
  meta: {
    description: "An @path import that an agent with imports will not load.",
    group: "loading",
    fixable: true,
    options: doubtfulOptions,
    messages,
  },
  check(context) {
    reportFailures(context);
    reportUnrecognised(context);
  },
});
