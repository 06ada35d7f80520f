import type { Document } from "@loadlint/core";
import type { CodeSpan, Passage } from "../reading/passages.ts";
import { textAbout } from "../reading/sentence.ts";
import { anyOf } from "./phrases.ts";

const RECORD_OR_PLAN = anyOf(
  String.raw`\b(?:change ?log|(?:recent|latest|past) (?:changes|updates|work|fixes)|(?:version|project|session|revision|change) (?:history|log)|post-?mortem)\b|^#+\W*history\W*$`,
  String.raw`\b(?:roadmap|planned|proposed|future|backlog|next steps|to-?do|non-goals?|out of scope|not in (?:phase|scope)|(?:target|ideal|desired) (?:\w+ )?(?:architecture|structure|layout|state))\b`,
  "更新日志|变更记录|変更履歴|변경 이력",
);

const DATED = /^[*[]{0,2}20\d\d-\d\d-\d\d[*\]]{0,2}[:： ]/;

/** Whether a passage opens with a date, as the entry of a log does. */
export const isDated = ({ text }: Document, { range: [start] }: Passage): boolean =>
  DATED.test(text.slice(start, start + 20));

/** Whether a passage is dated, or lies under a heading about what was or is to be. The file's title is about neither. */
export function isRecordOrPlan(document: Document, passage: Passage): boolean {
  if (isDated(document, passage)) return true;
  const { text } = document;
  for (let at: Passage | undefined = passage; at; at = at.parent) {
    if (at.node.type !== "heading" || (at.node.depth === 1 && !at.parent)) continue;
    const [start, end] = at.range;
    if (RECORD_OR_PLAN.test(text.slice(start, Math.min(end, start + 200)).replace(/`[^`]*`/g, "")))
      return true;
  }
  return false;
}

/** Whether a pattern matches a passage, or anything that introduces it up to its own heading. */
function isOnTopic({ text }: Document, passage: Passage | undefined, topic: RegExp): boolean {
  for (let at = passage; at; at = at.kind === "heading" ? undefined : at.parent) {
    const [start, end] = at.range;
    if (topic.test(text.slice(start, Math.min(end, start + 1000)))) return true;
  }
  return false;
}

/** `docs/fix-typo` is a branch where the text is about branches. */
export const isAboutBranches = (document: Document, { passage, text }: CodeSpan): boolean =>
  !/^(?:src|bin|packages|apps|crates)\//.test(text) &&
  isOnTopic(document, passage, /branch|分支|ブランチ|브랜치/i);

/** Under a heading on naming, a name shows the scheme. */
export const isUnderNaming = (document: Document, { parent }: Passage): boolean =>
  isOnTopic(document, parent, /(?<!(?:structure|layout) (?:and|&) )\bnaming\b|\bfile ?names\b|命名|네이밍/i);

/** Under a heading on what not to do, the name that opens an entry is one to avoid. */
export const isUnderAntiPatterns = (document: Document, { parent }: Passage): boolean =>
  isOnTopic(document, parent, /^#.*(?:anti-?patterns?|反模式|アンチパターン|안티 ?패턴)/i);

/** Whether any heading or sentence that leads up to a passage announces conventions. */
export const isUnderConventions = ({ text }: Document, { parent }: Passage): boolean =>
  parent !== undefined &&
  /\bconventions\b/i.test(`${text.slice(...parent.range)} ${textAbout(text, parent)}`);

const HOW_TO_ADD = /\b(?:add|creat)(?:e|ing)? (?:an? new|an?|new) ((?:[a-z]+ ?){1,2})/i;

/** In the steps for adding a command, `command.go` and `newcommand.go` stand for the one that is added. */
export function standsForNewThing({ text }: Document, { parent }: Passage, path: string): boolean {
  const names = path.toLowerCase().split("/");
  for (let at = parent; at; at = at.kind === "heading" ? undefined : at.parent) {
    const [start, end] = at.range;
    const things = HOW_TO_ADD.exec(text.slice(start, Math.min(end, start + 200)))?.[1]
      ?.toLowerCase()
      .trim()
      .split(" ");
    const isThing = (name: string) =>
      things?.includes(name.replace(/^(?:test_)?(?:(?:\w+_)?new_?)?|(?:_test)?\..*/g, ""));
    if (names.some(isThing)) return true;
  }
  return false;
}
