import type { Range } from "@loadlint/core";
import type { Passage } from "./passages.ts";

/** The words of a sentence on each side of a name, with each other code span as `§`. */
export interface Sentence {
  before: string;
  after: string;
}

const REACH = 240;
const PIECE_LENGTH = 1000;
const MOST_PIECES = 8;
const SENTENCE_END = /(?<!e\.g|i\.e|etc|vs)[.!?] |。/;

/** In a code block, only the comment that follows on the same line counts. */
export function sentenceAround(text: string, [start, end]: Range, passage: Passage): Sentence {
  const [from, to] = passage.range;
  let before = text.slice(Math.max(from, start - REACH), start);
  let after = text.slice(end, Math.min(to, end + REACH));
  if (passage.kind === "code") return { before: "", after: /^[^\n#]*(#[^\r\n]*)/.exec(after)?.[1] ?? "" };
  if (!"[!".includes(text.charAt(start))) {
    // The name may be one word of a longer span, so each side loses its half of that span.
    const opening = before.lastIndexOf("`");
    if (opening >= 0) before = before.slice(0, opening).replace(/``?$/, "");
    after = after.replace(/^[^`]*`+/, "");
  }
  return { before: lastSentence(before), after: plain(after).split(SENTENCE_END, 1)[0] ?? "" };
}

/** The last sentence of a passage. */
export const closingWords = (text: string, { range: [start, end] }: Passage): string =>
  lastSentence(text.slice(Math.max(start, end - REACH), end));

function hasOddBackticks(text: string): boolean {
  let isOdd = false;
  for (let at = text.indexOf("`"); at >= 0; at = text.indexOf("`", at + 1)) isOdd = !isOdd;
  return isOdd;
}

function lastSentence(markdown: string): string {
  // An odd number of marks means that the excerpt opens inside a span.
  const whole = hasOddBackticks(markdown) ? markdown.slice(markdown.indexOf("`") + 1) : markdown;
  return plain(whole).split(SENTENCE_END).at(-1) ?? "";
}

function plain(markdown: string): string {
  let text = markdown.includes("`") ? markdown.replace(/`[^`]*`/g, "§") : markdown;
  if (text.includes("*") || text.includes("`")) text = text.replace(/[*`]/g, "");
  return text.replaceAll("’", "'").replace(/\s[\s>]+|[^\S ]/g, " ");
}

/** A passage and all that introduces it, but for the file's title, which says nothing about one part. */
export function textAbout(text: string, passage: Passage): string {
  const pieces: string[] = [];
  for (let at: Passage | undefined = passage; at && pieces.length < MOST_PIECES; at = at.parent) {
    const [start, end] = at.range;
    const isTitle = at.kind === "heading" && start <= 1 && text.startsWith("# ", start);
    if (!isTitle) pieces.push(text.slice(start, Math.min(end, start + PIECE_LENGTH)));
  }
  return pieces.join("\n");
}
