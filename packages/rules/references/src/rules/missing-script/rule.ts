import { defineRule, type DocumentContext } from "@loadlint/core";
import { inFolder } from "@loadlint/kit";
import { isScriptExcused, isScriptRuledOut } from "../../excuses/scripts.ts";
import { endOf } from "../../reading/passages.ts";
import { ALL_ROLES, needsCertainty } from "../../reading/roles.ts";
import { sentenceAround } from "../../reading/sentence.ts";
import { mergeRepeats, type Stale } from "../../repeats.ts";
import { homesOf } from "../../repository/homes.ts";
import { repositoryOf } from "../../repository/repository.ts";
import { describesRepository, isBrief, isInToolFolder } from "../../repository/shipped.ts";
import { readManifest } from "../../tasks/manifests.ts";
import { BUILT_IN, SCRIPT_WORDS } from "../../tasks/package-commands.ts";
import { shadowedCalls } from "./shadowed.ts";
import { fileLacking, isDefined } from "./task-files.ts";
import { type Scope, usesOf } from "./uses.ts";

const messages = {
  missing: '{{file}} has no {{kind}} "{{name}}", so an agent cannot run this command. Update or remove it.',
  missingEverywhere:
    'No package that this command selects has the script "{{name}}", so it runs nothing. Update or remove it.',
  builtIn:
    'This runs {{tool}}\'s own "{{name}}" command, not the script in {{file}}. Write "{{tool}} run {{name}}".',
  missingFile:
    'There is no {{file}}, so an agent cannot run the {{kind}} "{{name}}" or any other. Give the commands that work.',
};

type StaleCall = Stale<keyof typeof messages>;

/** "Make" and "just" are also words, so they count only where a command can start. */
const MAKE_OR_JUST =
  /(?:^[ \t>$]*|[`(;&|][ \t]*|(?:=\S{0,100}|["']|sudo|time|env|exec|then|do)[ \t]+)(?:g?make|just)[ \t]/m;
const PACKAGE_CALL = /\b(p?npm|yarn|bun) +(run +)?([^\s`]+)(?=([^\n`#]{0,200}))/g;

export default defineRule({
  meta: {
    description: "A package script, make target or just recipe that does not exist.",
    group: "content",
    messages,
    roles: ALL_ROLES,
    foldsCopies: true,
  },
  visit(context) {
    const { document } = context;
    if (needsCertainty(context.role) && !isBrief(document) && !mayNamePeculiarTask(document.text)) return {};
    if (!describesRepository(context)) return {};
    const scope = { document, repository: repositoryOf(context.files), homes: homesOf(context) };
    if (!mayFail(scope)) return {};
    const stale = staleCalls(scope, (file) => {
      context.skip(`commands not checked: ${file} is not valid JSON`);
      context.warn(`${file} is not valid JSON, so the commands that run its scripts were not checked.`);
    });
    if (!needsCertainty(context.role)) stale.push(...shadowedCalls(scope));
    if (stale.length === 0 || !isAboutThisProject(scope, context, stale)) return {};
    for (const finding of mergeRepeats(document, stale)) context.report(finding);
    return {};
  },
});

/** A test of the bare text, which spares a parse where each command is a tool's own, or plainly a script that is there. */
function mayFail({ document: { text }, repository, homes: [home = "."] }: Scope): boolean {
  if ((text.includes("make ") || text.includes("just ")) && MAKE_OR_JUST.test(text)) return true;
  for (const [, tool = "", run, name = "", rest = ""] of text.matchAll(PACKAGE_CALL)) {
    if (!run && /^(?:test|build|deploy|setup|workspace)$/.test(name) && BUILT_IN[tool]?.has(name))
      return true;
    if (!run && name !== "run-script" && BUILT_IN[tool === "npm" ? "pnpm" : tool]?.has(name)) continue;
    const isThere = readManifest(repository, inFolder(home, "package.json"))?.scripts.has(name);
    if (
      !isThere ||
      /^(?: +[^\s-]\S*)* +(?:-(?!- )|\\)/.test(rest) ||
      text.includes("cd ") ||
      text.includes("pushd ")
    )
      return true;
  }
  return false;
}

function staleCalls(scope: Scope, onUnreadable: (file: string) => void): StaleCall[] {
  const { document } = scope;
  const stale: StaleCall[] = [];
  // What one sentence calls planned, optional or another project's is so throughout the file.
  const excused = new Set<string>();
  for (const use of usesOf(document)) {
    const { name } = use.call;
    const { program, passage } = use.command;
    const lacking = excused.has(name.text) ? undefined : fileLacking(scope, use);
    if (!lacking) continue;
    if (lacking.kind === "unreadable") {
      onUnreadable(lacking.file);
      continue;
    }
    const sentence = sentenceAround(document, [program.start, endOf(name)], passage);
    const cause = lacking.kind === "missingFile" ? lacking.file : `${lacking.file} ${name.text}`;
    if (isScriptExcused(document, sentence, passage)) {
      if (!isScriptRuledOut(document, sentence, passage)) excused.add(name.text).add(cause);
      continue;
    }
    stale.push({
      messageId: lacking.kind,
      cause,
      at: name,
      data: { name: name.text, kind: use.runner.kind, file: lacking.file },
    });
  }
  return stale.filter(({ at, cause }) => !excused.has(at.text) && !excused.has(cause));
}

const isPeculiar = (name: string): boolean => !SCRIPT_WORDS.has(name.split(/[:-]/, 1)[0] ?? "");

const AFTER_A_RUNNER = /\b(?:p?npm|yarn|bun|g?make|just)\s((?:\\\r?\n|[^\n`#])*)/g;

/** A test of the bare text, which spares most skills a parse: stock tasks alone tie none to this project. */
function mayNamePeculiarTask(text: string): boolean {
  for (const [, words = ""] of text.matchAll(AFTER_A_RUNNER))
    if (words.match(/(?<![\w:.-])[A-Za-z_][\w:.-]*/g)?.some((word) => word !== "run" && isPeculiar(word)))
      return true;
  return false;
}

/** A long rule file, skill or command may be written for any project. One for this project is right about other tasks. */
function isAboutThisProject(
  scope: Scope,
  context: DocumentContext<unknown, string>,
  stale: StaleCall[],
): boolean {
  const { role } = context;
  if (!needsCertainty(role) && !isInToolFolder(context)) return true;
  if (role !== "memory" && isBrief(scope.document)) return true;
  const working = new Set(
    usesOf(scope.document).flatMap((use) => (isDefined(scope, use) ? use.call.name.text : [])),
  );
  if (!needsCertainty(role)) return working.size > 0;
  return [...working].some(isPeculiar) && working.size >= 2 * new Set(stale.map(({ cause }) => cause)).size;
}
