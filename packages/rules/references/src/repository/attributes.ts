import { memoize } from "@loadlint/kit";
import type { Repository } from "./repository.ts";

/** A pattern that can match Markdown, and what it says of `linguist-generated`. */
const MARKED = /^\uFEFF?(?!#)(\S{0,200}(?:\*|\.md[cx]?))[ \t].*?([-!]?)\blinguist-generated(=false)?/gm;

/** The files that the root's `.gitattributes` marks as generated. A later line overrides an earlier one. */
export const markedAsGenerated = memoize(({ files }: Repository): ReadonlySet<string> => {
  const marked = new Set<string>();
  const lines = files.open(".gitattributes")?.text.matchAll(MARKED) ?? [];
  for (const [, pattern = "", unset, denied] of lines) {
    for (const path of files.glob(pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`)) {
      if (unset || denied) marked.delete(path);
      else marked.add(path);
    }
  }
  return marked;
});
