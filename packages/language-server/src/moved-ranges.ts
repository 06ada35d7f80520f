import type { Range } from "@loadlint/core";

/** Says where a range of one text lies in an edited copy. All that differs counts as one edit. */
export function rangeMover(before: string, after: string): (range: Range) => Range {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const move = (offset: number): number =>
    offset >= before.length - tail
      ? offset + after.length - before.length
      : Math.min(offset, after.length - tail);
  return ([start, end]) => [move(start), move(end)];
}
