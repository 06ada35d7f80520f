import type { Document } from "@loadlint/core";
import { nameOf, wordSet } from "@loadlint/kit";
import { anyOf } from "../../excuses/phrases.ts";
import type { Passage } from "../../reading/passages.ts";
import { closingWords } from "../../reading/sentence.ts";
import { isBrief } from "../../repository/shipped.ts";
import type { Mention } from "./mentions.ts";
import type { Shape } from "./path-shape.ts";

/** A layout has these as places for code to come, and git keeps no empty folder. */
const STOCK_FOLDERS = wordSet(`
  assets common components composables config constants context contexts directives docs dto dtos enums feature features
  fixtures guards helpers hooks images interfaces layout layouts lib middleware mocks __mocks__ models pages pipes
  providers public schemas services shared static store stores styles tests __tests__ types ui utils views widgets
`);
/** A program or an agent makes these as it runs. */
const FILLED_FOLDERS = wordSet(`
  archive artifacts backup backups cache checkpoints data downloads drafts experiments exports media output outputs plans reports
  results runs scratch screenshots sessions state storage uploads worktrees
`);
const RUN_RECORD =
  /(?:^|[-_.])(?:progress|state|status|cache|history|results?|reports?|output|log|session)[-_.]|\.jsonl$/i;

const PRESCRIBES = anyOf(
  String.raw`\b(?:each|every|any|a new|new|per)[ -](?:[\w§-]+ )?(?:feature|module|package|service|component|plugin|domain|page|app|skill|crate|project|agent|provider|extension)s?\b`,
  String.raw`\b(?:phase \d|should|must|always|(?:mandatory|required)(?=: \w)|recommended|suggested|preferred|typical|example|sample|template|same (?:\w+ )?(?:shape|layout|structure))\b`,
  String.raw`\b(?:follow|use|adopt|mirror) (?:this|these|the following)\b|\b(?:when|to) (?:add|creat)(?:e|ing)?\b`,
  String.raw`\ban? (?:[\w-]+ )?(?:feature|module|package|service|plugin|skill|project)(?: folder| directory)? (?:has|looks|contains|is)\b`,
  "每个|推荐|建议|推奨|권장",
);

export const isStockFolder = (path: string): boolean => STOCK_FOLDERS.has(nameOf(path));

/** Whether a name is that of something made at run time. `path` has no closing slash. */
export function isMadeAtRunTime(path: string, shape: Shape): boolean {
  if (shape === "source") return /^[^/]*(?:progress|\blog|_log|status|notes|handoff)\.md$/i.test(path);
  if (/^(?:src|lib|app|internal|pkg|packages|crates)\//.test(path) && shape !== "data") return false;
  return shape === "data" ? RUN_RECORD.test(nameOf(path)) : FILLED_FOLDERS.has(nameOf(path));
}

/** Whether the words that lead up to a drawing give it as a shape to follow, and not as what is there. */
export function isPrescribed(document: Document, { parent }: Passage): boolean {
  const heading =
    parent?.kind === "paragraph" && parent.parent?.kind === "heading" ? parent.parent : undefined;
  // The title of the file says nothing about one drawing.
  return [parent, heading?.parent && heading].some(
    (each) => each && PRESCRIBES.test(closingWords(document, each)),
  );
}

const ONE_TEST = /\b(?:one|single|specific|particular|individual) (?:\w+ )?(?:file|test|spec|suite)s?\b/i;
/** A test or fixture with a name of three words or fewer, as one would make up. */
const ANY_TEST =
  /(?:^|\/)(?:(?:tests?|specs?|__tests__|fixtures)\/(?:.*\/)?|(?=[^/]*(?:test|spec)[^/]*\.\w+$))(?:[a-z\d]+[-_.]){0,3}[a-z\d]+\/?$/i;

/** Whether a command shows how to run one test, so that any name would do. */
export function isSampleTest(document: Document, { text, start, role, passage }: Mention): boolean {
  if (role !== "argument" && !(role === "program" && /[._](?:test|spec)\./.test(text))) return false;
  if (ANY_TEST.test(text) && !isBrief(document)) return true;
  const before = document.text
    .slice(Math.max(passage.range[0], start - 200), start)
    .split("\n")
    .slice(-2);
  const [rest] = document.text.slice(start, start + 200).split("\n", 1);
  const intro = passage.kind === "code" && passage.parent ? closingWords(document, passage.parent) : "";
  return ONE_TEST.test([intro, ...before, rest].join(" "));
}
