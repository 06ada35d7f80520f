import type { Range } from "@loadlint/core";
import type { Layout } from "./layout.ts";

/** A path that an author may have meant, and why Claude Code does not read it so. */
interface NearMiss {
  range: Range;
  specifier: string;
  reason: string;
}

/** An `@` that is an import, or that looks like one. */
export interface Mention {
  /** What Claude Code reads from it, if it takes it for an import. */
  token: { range: Range; specifier: string } | undefined;
  /** Each counts only if the token leads nowhere and this file exists. */
  nearMisses: NearMiss[];
}

/** No path is this long, and looking no further keeps a line of many mentions linear. */
const LONGEST_PATH = 1_024;
const TRAILING = ".,;:!?)";

/** An `@` inside a word belongs to an address. */
export const MENTION = /@(?<![A-Za-z0-9\\@]@)(?=[^\s@])/g;

function pathOf(written: string): string {
  const [path = ""] = written.split("#", 1);
  let end = path.length;
  while (end > 0 && TRAILING.includes(path.charAt(end - 1))) end--;
  return path.slice(0, end);
}

const unescaped = (path: string): string => path.replaceAll("\\ ", " ");
const startsLikePath = (path: string): boolean => /^(?:[\w.-]|~\/|\/.)/.test(path);

function nearMissesOf(after: string, at: number, taken: string, placement: string | undefined): NearMiss[] {
  const misses: NearMiss[] = [];
  const add = (written: string | undefined, specifier: string | undefined, reason: string): void => {
    if (!written || !specifier || !/\.\w+$|\/./.test(specifier)) return;
    misses.push({ range: [at, at + 1 + written.length], specifier, reason });
  };
  const quoted = /^["'“‘]([^"'”’\r\n]+)["'”’]/.exec(after);
  add(quoted?.[0], quoted?.[1], "quotation marks around a path are not understood");

  const bare = pathOf(/^[^\s"'“”‘’\]}>*|、。，；：！？）」—…]*/.exec(after)?.[0] ?? "");
  if (placement !== undefined) add(bare, bare, placement);
  else if (bare.includes("\\")) add(bare, bare.replaceAll("\\", "/"), "a backslash ends the path");
  else if (!startsLikePath(bare))
    add(bare, bare, `a path cannot start with ${Array.from(bare)[0]} unless ./ comes first`);
  else if (bare !== taken)
    add(bare, bare, `the ${taken.charAt(bare.length)} after it is read as part of the path`);

  const spaced = /^[\w./-]+(?: [\w/-]+){1,4}\.\w+/.exec(after)?.[0];
  add(spaced, spaced, placement ?? "a space in a path needs a backslash before it");
  return misses;
}

/** Whether only the markers of a block quote lie between the start of the line and an offset. */
function followsQuoteMarker(run: string, offset: number): boolean {
  let start = offset;
  while (start > 0 && "> \t".includes(run.charAt(start - 1))) start--;
  return /[\r\n]/.test(run.charAt(start - 1));
}

function mentionsIn(text: string, [start, end]: Range, blindness?: string): Mention[] {
  const run = text.slice(start, end);
  const mentions: Mention[] = [];
  let done = 0;
  for (const { index } of run.matchAll(MENTION)) {
    if (index < done) continue;
    const before = run.charAt(index - 1);
    const begins = before.trim() === "" || followsQuoteMarker(run, index);
    const placement = blindness ?? (begins ? undefined : `the @ follows ${before} and not a space`);
    const after = run.slice(index + 1, index + 1 + LONGEST_PATH);
    const written = /^(?:\\ |[^\s\\])*/.exec(after)?.[0] ?? "";
    const path = pathOf(written);
    const at = start + index;
    const isToken = placement === undefined && startsLikePath(path);
    mentions.push({
      token: isToken ? { range: [at, at + 1 + path.length], specifier: unescaped(path) } : undefined,
      nearMisses: nearMissesOf(after, at, path, placement),
    });
    // Claude Code reads a word once. A word that it does not read is a near miss once.
    done = index + 1 + written.length;
  }
  return mentions;
}

/** The imports in order, and then the mentions that cannot be imports where they stand. */
export function mentionsOf(text: string, { runs, blindSpots }: Layout): Mention[] {
  return [
    ...runs.flatMap((run) => mentionsIn(text, run)),
    ...blindSpots.flatMap(({ range, reason }) => mentionsIn(text, range, reason)),
  ];
}
