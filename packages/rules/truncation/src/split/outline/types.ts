import type { Range } from "@loadlint/core";
import type { Heading, Nodes, RootContent } from "mdast";
import { sumOf } from "../../lists.ts";

/** Whole lines that move together, such as a list with the sentence that introduces it. */
export interface Block {
  range: Range;
  /** Its first top-level node. */
  node: RootContent;
  /** Its headings, links, definitions and references, in order. */
  marks: Nodes[];
  /** It does its work only in this file. */
  pinned: boolean;
}

export type HeadingBlock = Block & { node: Heading };

/** A heading with all that is under it. */
export interface Section {
  /** Missing for the file as a whole. */
  heading?: HeadingBlock;
  /** Its own text, before any subsection. */
  blocks: Block[];
  sections: Section[];
  parent?: Section;
}

export const lengthOf = (blocks: readonly Block[]): number =>
  sumOf(blocks, ({ range }) => range[1] - range[0] + 2);

export const textOf = (text: string, blocks: readonly Block[]): string =>
  blocks.map(({ range }) => text.slice(...range)).join("\n");

/** A section and all those inside it, in order. */
export const sectionsOf = (section: Section): Section[] => [section, ...section.sections.flatMap(sectionsOf)];

/** Every block of a section, headings included, in order. */
export const blocksOf = (section: Section): Block[] =>
  sectionsOf(section).flatMap(({ heading, blocks }) => (heading ? [heading, ...blocks] : blocks));

export const depthOf = ({ heading }: Section): number => heading?.node.depth ?? 1;
