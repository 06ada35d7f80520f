import type { Document, Span } from "loadlint";

/** A heading and all that lies under it, up to the next heading of the same rank or higher. */
export interface Section extends Span {
  heading: Span;
}

/** The first section of a document with this title, in any letter case. */
export function findSection(document: Document, title: string): Section | undefined {
  const headings = document.tree.children.filter((node) => node.type === "heading");
  const index = headings.findIndex((node) => document.prose(node).text.toLowerCase() === title.toLowerCase());
  const opening = headings[index];
  if (!opening) return undefined;

  const next = headings.slice(index + 1).find(({ depth }) => depth <= opening.depth);
  const heading = document.span(opening);
  const end = document.text.slice(0, next && document.span(next).range[0]).trimEnd().length;
  return { path: document.path, range: [heading.range[0], end], heading };
}
