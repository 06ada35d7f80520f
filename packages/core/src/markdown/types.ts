import type { Nodes, Root } from "mdast";
import type { Position, Range, Span } from "../text/types.ts";

/** The words of a node as a reader sees them: escapes and entities decoded, markup left out. */
export interface Prose {
  /** Text, code span contents and image descriptions. Line breaks are `\n`; inline HTML is left out. */
  text: string;
  /** The source of a range of `text`. */
  locate(range: Range): Span;
}

/** A Markdown file. The same object comes back until the file changes, so it can key a `WeakMap`. */
export interface Document {
  /** The real path. */
  readonly path: string;
  /** The text as saved, with any byte order mark and CRLF. */
  readonly text: string;
  /** CommonMark with tables and YAML front matter, parsed on first use. Its offsets index `text`. */
  readonly tree: Root;
  /** Which limit the Markdown is past, if it is. The tree is then empty. The time limit shows once `tree` is read. */
  readonly refusal: string | undefined;
  span(node: Nodes): Span;
  prose(node: Nodes): Prose;
  position(offset: number): Position;
}

/** Turns Markdown with no byte order mark into mdast with positions, or gives up on it. */
export type Parse = (markdown: string) => Root | undefined;
