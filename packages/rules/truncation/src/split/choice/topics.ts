import { listOf } from "@loadlint/kit";
import { kindOf, type Move } from "../judging/moves.ts";

/** A page with less than this is hardly worth a file. */
export const LEAST_PAGE = 1500;

/** The moves that share one page. */
export interface Topic {
  /** Missing for one section, whose heading is the title. */
  title: string | undefined;
  moves: Move[];
}

const startOf = ({ blocks }: Move): number => blocks[0]?.range[0] ?? 0;

export const inOrder = (moves: readonly Move[]): Move[] => moves.toSorted((a, b) => startOf(a) - startOf(b));

/** "Access control" of "Access control" and "Advanced access control patterns". */
function sharedSubject(moves: readonly Move[]): string | undefined {
  const titles = moves.flatMap(({ occasion }) => (occasion?.by === "subject" ? [occasion.title] : []));
  const isShared = (phrase: string) =>
    titles.every((title) => title.phrase.toLowerCase().includes(phrase.toLowerCase()));
  return titles.length === moves.length ? titles.find(({ phrase }) => isShared(phrase))?.phrase : undefined;
}

function kindsIn(moves: readonly Move[]): string {
  const titles = moves.map(({ occasion }) =>
    occasion?.by === "tool" ? "Tool guides" : (occasion?.title.theme?.title ?? "Further instructions"),
  );
  return listOf(
    [...new Set(titles)].map((title, at) => (at > 0 && title !== "CI" ? title.toLowerCase() : title)),
  );
}

/** Each move gets its own page, unless others are of the same kind or on the same subject. */
export function topicsOf(moves: readonly Move[]): Topic[] {
  const pages: Move[][] = [];
  for (const move of inOrder(moves)) {
    const kind = kindOf(move);
    const page = pages.find((others) =>
      kind ? kindOf(others[0]!) === kind : sharedSubject([...others, move]),
    );
    if (page) page.push(move);
    else pages.push([move]);
  }
  return pages.map((page) => ({
    title: page.length === 1 && page[0]?.occasion ? undefined : (sharedSubject(page) ?? kindsIn(page)),
    moves: page,
  }));
}
