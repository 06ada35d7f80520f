import type { Range } from "@loadlint/core";

/** Stands for a code span or a URL. */
export const CODE = "`";

/** Stands for words that are mentioned and not used: a quotation or a link's title. */
export const MENTION = '"';

// An apostrophe inside a word opens no quotation.
const MAY_NEED_MASK = /["“‘’]|\B'|:\/\//;
const QUOTED_OR_URL =
  /"[^"]{1,600}"|“[^“”]{1,600}”|(?<![\w`])'(?=\w)[^']{1,80}'(?!\w)|\bhttps?:\/\/\S*[\w/]/g;

function lowerCase(text: string): string {
  const lower = text.toLowerCase();
  // A dotted capital I grows when lowered, which would shift every later offset.
  return lower.length === text.length ? lower : text.replaceAll("İ", "I").toLowerCase();
}

function cover(text: string, ranges: readonly Range[], mark: string): string {
  if (ranges.length === 0) return text;
  let covered = "";
  let done = 0;
  for (const [start, end] of ranges) {
    covered += text.slice(done, start) + mark.repeat(end - start);
    done = end;
  }
  return covered + text.slice(done);
}

function coverQuotation(quotation: string): string {
  return (quotation.startsWith("h") ? CODE : MENTION).repeat(quotation.length);
}

/** The `plain` spelling of a text. Each list of ranges is in order. */
export function mask(text: string, code: readonly Range[], links: readonly Range[]): string {
  let plain = cover(lowerCase(text), code, CODE);
  if (MAY_NEED_MASK.test(plain)) plain = plain.replace(/[‘’]/g, "'").replace(QUOTED_OR_URL, coverQuotation);
  return cover(plain, links, MENTION);
}
