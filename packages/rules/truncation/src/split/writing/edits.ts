import type { Document, Edit, Range } from "@loadlint/core";
import { lineEndOf } from "@loadlint/kit";
import { prospectOf } from "../judging/moves.ts";
import { blocksOf } from "../outline/types.ts";
import type { Project } from "../project.ts";
import { Links } from "./links.ts";
import { pagesOf, type Destination, type Page } from "./pages.ts";
import { render, textOf, type Piece } from "./render.ts";

/** Leaves alone the line ends that the old and new text close with, so that an edit stops short of the next block. */
function replacing({ path, text: old }: Document, [start, end]: Range, text: string): Edit {
  const [closing = ""] = /(?:\r\n|\n|\r){1,2}$/.exec(text.slice(-4)) ?? [];
  const kept = old.slice(start, end).endsWith(closing) ? closing.length : 0;
  return { path, range: [start, end - kept], text: text.slice(0, text.length - kept) };
}

/** The edits that turn a stretch of a file into these pieces, whose ranges are in order. */
function editsToward(document: Document, [start, end]: Range, pieces: readonly Piece[]): Edit[] {
  const edits: Edit[] = [];
  let text = "";
  for (const piece of [...pieces, [end, end] satisfies Range]) {
    if (typeof piece === "string") {
      text += piece;
      continue;
    }
    if (piece[0] > start || text !== "") edits.push(replacing(document, [start, piece[0]], text));
    [start, text] = [piece[1], ""];
  }
  return edits;
}

function appending({ path, text }: Document, addition: string): Edit {
  const lineEnd = lineEndOf(text);
  const lineEnds =
    text
      .slice(-4)
      .replace(/\r\n/g, "\n")
      .match(/[\r\n]{0,2}$/)?.[0].length ?? 0;
  const gap = text.trim() === "" ? "" : lineEnd.repeat(2 - lineEnds);
  return { path, range: [text.length, text.length], text: gap + addition.replace(/\r\n|\n|\r/g, lineEnd) };
}

/** The edits that move text to its destinations. */
export function editsFor(project: Project, document: Document, destinations: readonly Destination[]): Edit[] {
  const { text, path } = document;
  const existing = (page: Page) => (page.path === path ? undefined : project.document(page.path));
  const pages = pagesOf(project, document, destinations);
  const links = new Links(project.files, document, pages, existing);
  const blocks = blocksOf(prospectOf(project, document).outline);
  const content: Range = [blocks[0]?.range[0] ?? 0, blocks.at(-1)?.range[1] ?? 0];
  return pages.flatMap((page): Edit[] => {
    const pieces = render(document, page, links);
    if (page.path === path) return editsToward(document, content, pieces);
    const written = textOf(text, pieces) + lineEndOf(text);
    const file = existing(page);
    return [
      file ? appending(file, written) : { path: page.path, range: [0, 0], text: written, create: true },
    ];
  });
}
