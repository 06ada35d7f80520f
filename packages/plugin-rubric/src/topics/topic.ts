import type { Statement } from "../evidence/statement.ts";

/** One of the twelve rules of the rubric. */
export interface Topic {
  /** What a file that misses it should add, to follow "say": "when to ask instead of guessing". */
  asksFor: string;
  /** The kinds of statement that earn a pass, the most telling first. */
  evidence: readonly ((statement: Statement) => boolean)[];
}
