import { sumOf } from "../../lists.ts";
import { mainPartOf, wordsOf, type Title } from "./titles.ts";

/** A name from source code, or a block of it. */
const IDENTIFIER =
  /`[^`\n/]{0,60}(?:[a-z][A-Z]|\w_\w|\w\(|\.(?:[jt]sx?|py|go|rs|rb|java|kt|swift|cs|cpp|sh)\b)[^`\n]{0,80}`|^ *```(?:[jt]sx?|\w+script|py|go|rust|java|sql)/gm;
const MOST_PER_IDENTIFIER = 500;
const MOST_PER_LINK = 300;
const PAGE = /\]\([^):\s]{1,200}\.md[#)]|`[\w./-]{1,200}\.md`/;
/** A branch of a drawn tree, or a line or table cell that starts with a path and lists no page. */
const MAP_LINE =
  /^[│|\s]*[├└][─-]+ ?[\w@[\]()-]*[./]|^(?!.*\.md\b)(?:\|[^|]{0,80}\|)?[\s|*`-]{0,20}[\w.-]{1,60}(?:\/|\.[a-z]{1,5}\b(?!\())/;
/** Past this length, an entry explains its file, and does not just place it. */
const LONGEST_ENTRY = 140;
const LEAST_MAP = 0.3;
const LEAST_CALLS = 3;
/** What a tool is for, if every task uses it. */
const DAILY_PURPOSE = /\b(?:workflow\b|memory|lint|format)/i;

const OPENING_CONDITION =
  /^\W{0,2}((?:When|Before(?= \w+ing )|If(?= you )) (?:[\w ."'’/-]|`[^`]*`){8,110}?)(?:, (?!and |or |\w+,)|:| [—–] )/;
/** Such a word means nothing away from its text. */
const LEANS = /\b(?:this|these|it|them|one|here|any\w*)\b/;

/** The condition that some text opens with, such as "when a supplier is new". */
export function conditionOf(text: string): string | undefined {
  const words = OPENING_CONDITION.exec(
    text
      .slice(0, 400)
      .replace(/\s+/g, " ")
      .replace(/ \([^()]*\)/g, ""),
  )?.[1];
  return words && !LEANS.test(words) ? words.replace(/^\w/, (letter) => letter.toLowerCase()) : undefined;
}

const CLAIMS_ITS_PLACE =
  /\b(?:stays?|kept|lives?|belongs?|is) (?:inline|in this file)\b|\b(?:every|each) (?:change|task) (?:goes|must|follows)\b|\bapplies to (?:every|all|any) (?:task|change)s?[.,:]/i;
const OPENING = 400;

/** Whether some text opens by saying that it belongs in this file, or that it is for every task. */
export const claimsItsPlace = (text: string): boolean => CLAIMS_ITS_PLACE.test(text.slice(0, OPENING));

const GOES_ON =
  /^\W*(?:so|but|and|or|then|also|otherwise|instead|however|therefore|both|either|the (?:same|two|former|latter))\b|^[^`]{0,45}?\b(?:it|its|they|them|their|this|these|those|such|here|there|the other)\b(?! (?:repo|project|codebase))|^\W*(?:\w+ ){0,3}that\b/;

/** Whether some text opens in a way that needs what comes before it. */
export const goesOn = (text: string): boolean => GOES_ON.test(text.slice(0, 100).toLowerCase());

/** Whether some text is about code, and not about how to work. */
export const isTechnical = (text: string): boolean =>
  (text.match(IDENTIFIER)?.length ?? 0) * MOST_PER_IDENTIFIER > text.length;

/** How much of some text says what lies where. */
export const mapShareOf = (text: string): number =>
  sumOf(text.split("\n"), (line) => (MAP_LINE.test(line) ? Math.min(line.length, LONGEST_ENTRY) : 0)) /
  text.length;

/** Whether a map has several entries that say how a file works. */
export const explainsFiles = (text: string): boolean =>
  text.split("\n").filter((line) => line.replace(/ +/g, " ").length > LONGEST_ENTRY).length > 2;

/** The length of the running text in a block, which tables, code and maps are not. */
export function proseIn(block: string): number {
  const text = block.replace(/^ *(```|~~~)[^]*?^ *\1|^ *\|.*/gm, "");
  return mapShareOf(block) > LEAST_MAP ? 0 : text.length;
}

/** Whether some text mostly routes its reader to other pages. Those in a drawn tree are only files. */
export function isIndex(text: string, isRouting: boolean): boolean {
  const pages = text.split("\n").filter((line) => !/[├└│]/.test(line) && PAGE.test(line));
  return pages.length > 2 && (isRouting || pages.length * MOST_PER_LINK > text.length);
}

/** The program that a section is the manual of: its heading names it, and its examples call it. */
export function toolOf({ ownWords, isRuling }: Title, name: string, text: string): string | undefined {
  const main = mainPartOf(name);
  if (isRuling || DAILY_PURPOSE.test(name)) return undefined;
  const hasPurpose = /^[^`]+ [—–] [^`]+$/.test(name);
  const isNamed =
    wordsOf(main).length === 1 ||
    / vs\.? /.test(main) ||
    /^(?:using|the) | (?:cli|tool|usage|reference)$/i.test(main);
  const short = hasPurpose ? /\((\w+)\) /.exec(name)?.slice(1) : undefined;
  const called = text.match(/(?<=^ *|`)[a-z][\w-]{1,30}(?= [-a-z<.])/gm) ?? [];
  const program = (short ?? (isNamed ? ownWords : [])).find(
    (word) => called.filter((each) => each === word).length >= LEAST_CALLS,
  );
  if (program !== undefined) return `\`${program}\``;
  return hasPurpose && /\bmcp__|\bMCP (?:tools?|server)\b|^#+ MCP /.test(text) ? main : undefined;
}
