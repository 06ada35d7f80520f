import type { Document, Range } from "@loadlint/core";
import { endOf, nodesOf, startOf } from "./nodes.ts";

/** The first line of a comment, in HTML or in the form of a link definition. */
const COMMENT = /<!--\s{0,20}((?:(?!-->).){0,200})|^\[[^\]\n]{1,20}\]: +(?:#|<>) +["'(](.{0,200})/g;
const OPENS = /(?<![a-z])(?:start|begin)(?![a-z])/i;
const CLOSES = /^\W{0,5}(?:\/|<<<)|(?<![a-z])end(?![a-z])|stop\W*$/i;
/** A marker is compared with this many comments before it. */
const MOST_OPEN = 50;

interface Marker {
  offset: number;
  words: string[];
}

const sharedBy = (marker: Marker, other: Marker): number =>
  marker.words.filter((word) => other.words.includes(word)).length;

/**
 * The stretches between the paired comments of some tool, which replaces whatever stands there. A comment is taken
 * to close an earlier one if it says so, or if it repeats that one's words but for one, whatever the language.
 */
export function markedRegions({ tree, text }: Document): Range[] {
  const regions: Range[] = [];
  let open: Marker[] = [];
  for (const node of nodesOf(tree, "html", "definition"))
    for (const match of text.slice(startOf(node), endOf(node)).matchAll(COMMENT)) {
      const line = match[1] ?? match[2] ?? "";
      const marker = {
        offset: startOf(node) + match.index,
        words: line.toLowerCase().match(/\p{L}+/gu) ?? [],
      };
      const isOpening =
        OPENS.test(line) && !(line.search(CLOSES) >= 0 && line.search(CLOSES) < line.search(OPENS));
      const isClosing = !isOpening && CLOSES.test(line);
      const least = Math.max(
        1,
        isClosing ? Math.max(...open.map((each) => sharedBy(marker, each))) : marker.words.length - 1,
      );
      const alike = isOpening ? [] : open.filter((each) => sharedBy(marker, each) >= least);
      const start = isClosing ? (alike.at(-1) ?? open.at(-1)) : alike[0];
      if (start) regions.push([start.offset, marker.offset]);
      open = isClosing ? open.filter((each) => each !== start) : [...open.slice(-MOST_OPEN), marker];
    }
  return regions;
}
