import { defineRule, type ImportOutcome, type ProjectContext, type Snapshot } from "@loadlint/core";
import { memoize } from "@loadlint/rule-kit";
import { isIncidental, isInRepository } from "../../places.ts";
import { addTo, agentsOf, takenBy, viewsOf } from "../../sightings.ts";
import { unreceivedMentions } from "../../unreceived.ts";
import { quoteAsCode, repairOf } from "./fixes.ts";
import { isMeantAsImport, isPersonal } from "./intent.ts";

const messages = {
  notLoaded: "{{agents}} will not load @{{specifier}}: {{reason}}. {{advice}}",
  damagedText:
    "{{agents}} takes @{{specifier}} for an import, and puts an error comment in its place. Put it in backticks.",
  notRecognised:
    "{{agents}} does not take @{{specifier}} for an import here, so {{target}} is not loaded. {{advice}}",
};

type Context = ProjectContext<unknown, keyof typeof messages>;

interface Attempt {
  snapshot: Snapshot;
  token: ImportOutcome;
}

const MARKDOWN = /\.md$/i;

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

function adviceOn({ status }: ImportOutcome): string {
  if (status === "missing") return "Correct the path, which starts from this file's folder.";
  return status === "withheld"
    ? "Keep the file in the repository."
    : "Put its text in a file that can be imported.";
}

function reportFailures({ files, snapshots, report }: Context): void {
  for (const attempts of attemptsByPlace(snapshots).values()) {
    const failures = failuresAmong(attempts);
    const [first] = failures;
    if (!first) continue;
    const { token, snapshot } = first;
    const { at, specifier } = token;
    const importer = files.open(takenBy(snapshot).get(at.path)?.path ?? at.path);
    if (!importer || isIncidental(importer.via)) continue;

    if (!isMeantAsImport(files, importer, token)) {
      const damaged = failures.filter((each) => each.token.damagesText);
      if (!damaged[0] || !MARKDOWN.test(at.path)) continue;
      report({
        messageId: "damagedText",
        at: damaged[0].token.at,
        data: { specifier: damaged[0].token.specifier, agents: agentsOf(damaged) },
        seenBy: viewsOf(damaged),
        fixes: quoteAsCode(importer, damaged[0].token),
      });
    } else if (token.status === "refused" || !isInRepository(at.path) || !isPersonal(files, token)) {
      const repair = token.status === "refused" ? undefined : repairOf(files, importer, token);
      const advice = repair?.safety === "safe" ? `${repair.title}.` : adviceOn(token);
      report({
        messageId: "notLoaded",
        at,
        data: { specifier, agents: agentsOf(failures), reason: token.reason ?? token.status, advice },
        seenBy: viewsOf(failures),
        fixes: repair ? [repair] : [],
      });
    }
  }
}

function reportUnrecognised({ files, snapshots, report }: Context): void {
  for (const { file, mention, target, readers } of unreceivedMentions(files, snapshots, {
    expandsImports: true,
  })) {
    const attempts = attemptsByPlace(snapshots).get(placeOf(file.path, mention.range[0])) ?? [];
    const blind = readers.filter(
      ({ snapshot }) => !attempts.some((each) => each.snapshot.agent === snapshot.agent),
    );
    if (blind.length === 0 || !MARKDOWN.test(file.path) || !MARKDOWN.test(target.via)) continue;
    const followsMark = file.text[mention.range[0] - 1] === "\uFEFF";
    report({
      messageId: "notRecognised",
      at: { path: file.path, range: mention.range },
      data: {
        specifier: mention.path,
        target: target.via,
        agents: agentsOf(blind),
        advice: followsMark
          ? "Save this file without a byte order mark."
          : `Write @./${mention.path.replace(/^\.?\//, "")} with a space on each side.`,
      },
      seenBy: viewsOf(blind),
    });
  }
}

export default defineRule({
  meta: {
    description: "An @path import that an agent with imports will not load.",
    group: "loading",
    fixable: true,
    messages,
  },
  check(context) {
    reportFailures(context);
    reportUnrecognised(context);
  },
});
