import type { Document, Range } from "@loadlint/core";
import { inFolder, memoize } from "@loadlint/kit";
import { type Command, commandsOf } from "../../reading/commands.ts";
import { endOf, type Snippet } from "../../reading/passages.ts";
import { placesOf } from "../../repository/places.ts";
import { dataOf, stringsAt } from "../../stale/data.ts";
import type { Scope } from "../../stale/scope.ts";
import { isAside, lineAround, statementAt } from "../../stale/statements.ts";

/** A package script that the text runs, and the rest of that line. */
export interface Run {
  name: string;
  range: Range;
  remark: Snippet;
  /** Each script that may be meant. */
  scripts: { file: string; command: string }[];
}

const RUNS_SCRIPT = /^(?:p?npm|yarn|bun)(?: run)? ([\w:-]+)$/;

const RUNNER = /\b(?:p?npm|yarn|bun) /;
const REMARK = /\b(?:p?npm|yarn|bun)(?: run)? [\w:-]+(?=((?:`|[ \t]+#).{1,200}))/g;

function runOf({ document, repository, homes }: Scope, { program, args, folders }: Command): Run | [] {
  const name = RUNS_SCRIPT.exec([program, ...args].map(({ text }) => text).join(" "))?.[1];
  if (!name) return [];
  const end = endOf(args.at(-1) ?? program);
  const { before, after } = lineAround(document.text, [program.start, end]);
  const [text = ""] = after.split(RUNNER, 1);
  const scripts = placesOf(repository, homes, folders).flatMap((folder) => {
    const manifest = repository.files.open(inFolder(folder, "package.json"));
    const [command] = manifest ? stringsAt(dataOf(manifest), `scripts.${name}`) : [];
    return manifest && command !== undefined ? { file: manifest.path, command } : [];
  });
  if (scripts.length === 0 || before.includes("PORT=")) return [];
  return { name, range: [program.start, end], remark: { text, start: end }, scripts };
}

/** Whether the text gives the run as one of this project's today. */
export function isCurrent({ document }: Scope, { range }: Run): boolean {
  const statement = statementAt(document, range);
  return statement !== undefined && !isAside(document, statement);
}

const remarksIn = memoize(({ text }: Document) =>
  Array.from(text.matchAll(REMARK), ([, remark = ""]) => remark.split(RUNNER, 1)[0] ?? ""),
);

export const runsIn = (scope: Scope): Run[] =>
  commandsOf(scope.document).flatMap((command) => runOf(scope, command));

/** The runs of scripts, if the bare text has one with such a remark. */
export const runsWith = (scope: Scope, remark: RegExp): Run[] =>
  remarksIn(scope.document).some((text) => remark.test(text)) ? runsIn(scope) : [];

/** Tools of one job. A script that runs one of them runs no other by the way. */
const RIVALS = ["eslint oxlint biome prettier oxfmt tsc tsgo", "vitest jest mocha playwright cypress"].map(
  (tools) => tools.split(" "),
);
const TOOL =
  /(?<![\w./-])(?:eslint|oxlint|biome|prettier|oxfmt|vitest|jest|mocha|playwright|cypress|tsgo|nodemon|--watch|(?<=\+ )(?:tsc|typescript))(?![\w./-])/i;
/** A label or comment, where a sentence might go on to another subject. */
const DESCRIBES = /^`?\**\s*[#:|(—–-][^.;`]*(?:`[^`]*`)?[^.;`]*\.?$/;
const HEDGES =
  /\b(?:no|not|never|without|instead|or|add|use|pass|after|before|then|replaces?|for|like|style)\b|n't/i;

function lacks(command: string, tool: string): boolean {
  // ESLint can run Prettier as one of its rules.
  if (command.includes(tool) || (tool === "prettier" && command.includes("eslint"))) return false;
  if (tool === "nodemon" || tool === "--watch") return /^(?:node|tsx|ts-node) [\w./-]+$/.test(command);
  const rivals = RIVALS.find((tools) => tools.includes(tool)) ?? [];
  // Any other program may start the tool in its turn.
  return command.split(/ ?&& ?/).every((step) => rivals.includes(step.split(" ", 1)[0] ?? ""));
}

/** The tools that a script is said to run, and does not. */
export const toolMismatches = (scope: Scope) =>
  runsWith(scope, TOOL).flatMap((run) => {
    const { name, remark, scripts } = run;
    if (!DESCRIBES.test(remark.text) || HEDGES.test(remark.text)) return [];
    // After the name of one tool, another in brackets is an aside.
    const [opening = ""] = remark.text.split(/[(（]/, 1);
    const words = TOOL.test(opening) ? opening : remark.text;
    const wrong = [...words.matchAll(new RegExp(TOOL, "gi"))].find(([tool]) =>
      scripts.every(({ command }) => lacks(command, tool.toLowerCase().replace("typescript", "tsc"))),
    );
    const [script] = scripts;
    return wrong && script && isCurrent(scope, run)
      ? { name, at: { text: wrong[0], start: remark.start + wrong.index }, ...script }
      : [];
  });
