import type { Range } from "./types.ts";

/** The words by which a file says that a tool writes all of it. */
export interface GeneratedMark {
  range: Range;
  /** The file or folder that it says it is made from, as written. */
  source: string | undefined;
}

const OPENING_LENGTH = 1500;
const OPENING_PASSAGES = 12;
const HINT = /generat|sync|copied|mirror|compiled|do(?: not|n't) (?:edit|modify)/i;
const PASSAGE = /<!--[^]*?-->|[^\s][^\r\n]*/g;

const MADE = String.raw`(?:(?:auto(?:matically)?[- ]?)?generated|auto-?synced|synced|copied|mirrored|compiled)`;
const HANDS_OFF = /\bdo(?: not|n't) (?:edit|modify)\b|\bwill be (?:overwritten|lost)\b/i;
const OPENS_AS_MADE = new RegExp(String.raw`^\W*(?:(?:code|file|note|warning)\W+)?${MADE}\b`, "i");
const SAYS_OF_ITSELF = new RegExp(
  String.raw`\bthis (?:file|document) (?:is|was|has been) (?:an? )?${MADE}\b|@generated\b|\bdo(?: not|n't) (?:edit|modify) this (?:file|copy)\W*(?:directly|by hand|manually|$)`,
  "i",
);
const MADE_BY_SOMETHING = new RegExp(String.raw`${MADE} (?:by|from|with|via|file)\b`, "i");
/** A marker around one part leaves the rest of the file to its authors. */
const ONE_PART = /\b(?:begin|start|end|section|block|region|below|between|table of contents|toc)\b/i;
const SOURCE =
  /\b(?:from|edit|sources?(?: of truth)?(?: is)?:?)\s+[`'"[]?((?:[\w.-]+\/)+[\w.*-]*[\w*/]|[\w.-]+\.(?:md[cx]?|ya?ml|json|toml|tmpl|tpl|j2|hbs)\b|(?:[\w.-]+\/)+)/i;

function isMark(passage: string): boolean {
  if (ONE_PART.test(passage)) return false;
  if (SAYS_OF_ITSELF.test(passage)) return true;
  // In the text itself, "Do not edit generated files" is an instruction about other files.
  if (passage.startsWith("<!--"))
    return MADE_BY_SOMETHING.test(passage) || (HANDS_OFF.test(passage) && /generat/i.test(passage));
  return (
    !/^\s*[-*+] /.test(passage) &&
    OPENS_AS_MADE.test(passage) &&
    !/^\W*\w+ (?:files|code)\b/i.test(passage) &&
    HANDS_OFF.test(passage)
  );
}

/** The mark at the top of a generated file, if the text has one. Such a file is mended at its source. */
export function generatedMark(text: string): GeneratedMark | undefined {
  const opening = text.slice(0, OPENING_LENGTH);
  if (!HINT.test(opening)) return undefined;
  const passages = [...opening.matchAll(PASSAGE)].slice(0, OPENING_PASSAGES);
  const at = passages.findIndex(([passage]) => isMark(passage));
  const mark = passages[at];
  if (!mark) return undefined;
  const source = SOURCE.exec(`${mark[0]}\n${passages[at + 1]?.[0].match(/^<!--[^]*/)?.[0] ?? ""}`)?.[1];
  return { range: [mark.index, mark.index + mark[0].length], source };
}
