import type { Document } from "@loadlint/core";
import { lineAround, matchesIn, type Named, statementAt } from "../../stale/statements.ts";

/** A function, type, constant, table or key that a document names. */
export interface CodeName extends Named {
  /** It opens a list item, or fills a cell of a table: 0 for the item, or the cell's place in its row. */
  column: number | undefined;
  /** Equal for names that are written alike: as a call, a type, a constant or a key. */
  shape: string;
  /** The type that it is given as a member of, as in `Kiln.coolDown`. */
  owner: string | undefined;
}

/** In code font, perhaps with its owner and its arguments, or in bold. */
const NAME =
  /`(\.?(?:\w{1,60}(?:\.|::)){0,4})([A-Za-z_]\w{3,80})(?:\([^`\n]{0,120}\))?`|\*\*([a-z]\w{3,80})(?:\(\))?\*\*/g;
/** A single word occurs in any repository, whatever became of the code. */
const OF_SEVERAL_WORDS = /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z]/;

export const wordsOf = (name: string): string[] => name.split(/_+|(?<=[a-z\d])(?=[A-Z])/);

/** Found in the text alone, so that a file whose names all exist is never parsed. */
export const namesIn = (text: string): { text: string; start: number; opening: number }[] =>
  matchesIn(text, NAME).flatMap(({ index, 1: owner, 2: inCode, 3: inBold = "" }) => {
    const name = inCode ?? inBold;
    const start = index + (owner === undefined ? "**".length : owner.length + 1);
    return OF_SEVERAL_WORDS.test(name) ? { text: name, start, opening: index } : [];
  });

export const codeNamesOf = (document: Document): CodeName[] =>
  namesIn(document.text).flatMap(({ text, start, opening }) => {
    const statement = statementAt(document, [start, start + text.length]);
    if (!statement || statement.block) return [];
    const { kind, range } = statement.passage;
    const { before } = lineAround(document.text, [opening, opening]);
    const opensItem = kind === "item" && opening - range[0] <= "**".length;
    const opensCell = kind === "row" && /\|[ *]*$/.test(before);
    const column = opensItem ? 0 : opensCell ? before.split("|").length : undefined;
    const shape = [
      document.text[start + text.length] === "(",
      /^[A-Z]/.test(text),
      text.includes("_"),
    ].join();
    const owner = /\b([A-Z]\w+)(?:\.|::)$/.exec(document.text.slice(opening, start))?.[1];
    return { text, start, statement, column, shape, owner };
  });
