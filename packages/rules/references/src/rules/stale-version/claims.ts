import type { Snippet } from "../../reading/passages.ts";
import { lineAround, matchesIn } from "../../stale/statements.ts";

/** A number that may be the version of what is named just before it. */
export interface Claim {
  /** What the name may be, longest first: "TanStack React Query", "React Query", "Query". */
  names: Snippet[];
  version: Snippet;
  /** "20+", ">= 3.11", or the first of several. */
  isFloor: boolean;
  /** Nothing but its place marks it as a version: no dot, `v`, operator or table cell. */
  isBare: boolean;
}

const VERSION =
  /(?<=[ \t*`"'|(@^~=≥>v])\d{1,4}(?:\.\d{1,4}){0,2}(?=(?:\.[x*]){0,2}(?![\w%]|[.,:]\d|-[A-Za-z]))/g;
const NAME_AND_GAP =
  /(?<![\w@])((?:[@\w][\w@./-]* ){0,2}[@A-Za-z](?:[\w@./-]*\w)?)(?:\]\([^)]*\))?([\s*_`"':|(@^~=≥>]+(?:(?:[Vv]ersion|is|at least|min(?:imum)?)[\s*`:|(^~=≥>]+)*v?)$/;
const BADGE = /shields\.io\/badge\/([\w.]+)-(?:v|%3E%3D|>=)?(\d+(?:\.\d+){0,2})(?=[-+%_]|\.x)/g;
const EDITION = /\b(?:Rust[ (]+(?=20[12]\d\b)|(?=20[12]\d [Ee]dition\b))(\d+)/g;

const AND_UP =
  /^(?:\.[x*])*[*`]*(?:\+|%2B| ?(?:LTS )?\(?(?:or|and) (?:later|newer|higher|above|up|greater)| ?(?:以上|이상)| minimum)/i;
const AND_OTHERS = /^(?:\.x)?[*`]*(?: ?[-–/] ?|,? (?:or|and|to|through|\|\|) |, )`?v?\d/;
const NEXT_IN_CELL = /^(?:\.x)?[*`]* ?[/+,&] ?[*`v^~]*\d/;
/** The value of a variable, or the tag of somebody's image, as in `kindest/node:v1.30`. */
const VARIABLE_OR_IMAGE = /\b[A-Z][A-Z_]+=$|(?<![@\w-])[\w-]+\/[\w-]+:v?$/;
const UNIT =
  /^ ?(?:ms|s|[kmg]b|px|seconds?|minutes?|hours?|days?|times|spaces|lines|files|tests|steps|levels)\b/i;

function namesIn(words: string, start: number): Snippet[] {
  const starts = Array.from(words.matchAll(/(?<![^ /]|@[\w-]{1,40}\/)[^ /]/g), ({ index }) => index);
  return starts.map((index) => ({ text: words.slice(index), start: start + index }));
}

function claimAt(text: string, version: Snippet): Claim | [] {
  const { before, after } = lineAround(text, [version.start, version.start + version.text.length]);
  if (UNIT.test(after)) return [];
  // In "| a + b | 1.0 / 2.0 |", the first number is not that of the last name.
  const sharesCell = (marks: RegExp) =>
    marks.test(/([^|]*)\|[^|]*$/.exec(before.replace(/@[\w-]+\//g, ""))?.[1] ?? "");
  if (sharesCell(NEXT_IN_CELL.test(after) ? /[+/,&]/ : / \+ /) && /\|[\s*`^~v]*$/.test(before)) return [];
  if (VARIABLE_OR_IMAGE.test(before) || /^\+? (?:features|syntax)\b/i.test(after)) return [];
  const near = before.replace(/ {2,}/g, " ").slice(-80);
  const [, words = "", gap = ""] = NAME_AND_GAP.exec(near) ?? [];
  const start = before.lastIndexOf(words, before.length - gap.length - words.length);
  // In "Biome (4 rules off)", the number belongs to what follows.
  if (!words || start < 0 || (gap.endsWith("(") && /^ [a-z]/.test(after) && !AND_UP.test(after))) return [];
  return {
    names: namesIn(words.replace(/ (?:version|is)$/i, ""), version.start - before.length + start),
    version,
    isFloor: /[>≥]|least|min/.test(gap) || AND_UP.test(after) || AND_OTHERS.test(after),
    isBare: !version.text.includes(".") && !after.startsWith(".x") && !/[v@^=≥]/i.test(gap),
  };
}

const endingOf = (match: RegExpExecArray, text: string): Snippet => ({
  text,
  start: match.index + match[0].length - text.length,
});

/** Found in the text alone. Most are no versions, which shows when their names are looked up. */
export function claimsIn(text: string): Claim[] {
  const plain = matchesIn(text, VERSION).flatMap((match) => claimAt(text, endingOf(match, match[0])));
  const badges = (text.includes("shields.io") ? matchesIn(text, BADGE) : []).map((match): Claim => {
    const version = endingOf(match, match[2] ?? "");
    const { after } = lineAround(text, [match.index, match.index + match[0].length]);
    const names = [{ text: match[1] ?? "", start: match.index + "shields.io/badge/".length }];
    return { names, version, isFloor: /%3E|>/.test(match[0]) || AND_UP.test(after), isBare: false };
  });
  const editions = (/20[12]\d/.test(text) ? matchesIn(text, EDITION) : []).map((match): Claim => {
    const names = [{ text: "edition", start: match.index }];
    return { names, version: endingOf(match, match[1] ?? ""), isFloor: false, isBare: false };
  });
  return [...plain, ...badges, ...editions];
}
