import type { Nodes, Root } from "mdast";
import type { Move } from "../judging/moves.ts";
import { HISTORY } from "../judging/themes.ts";
import { bare, isNumbered, isTelling, mainPartOf, nameOf, spellingOf, tells } from "../judging/titles.ts";
import { isSeries } from "../judging/occasions.ts";
import { endOf } from "../outline/nodes.ts";
import { blocksOf, type Section } from "../outline/types.ts";

/** A longer label is a sentence. */
const LONGEST_LABEL = 48;
const LEAST_LABELS = 3;
const MOST_LABELS = 12;

const isEntry = (name: string) => HISTORY.pattern.test(name) || /^(?:earlier|completed)\b/.test(name);

/** The titles of the subsections in a move, less the steps of a procedure and the entries of a log. */
export function topicsIn({ section, blocks, occasion }: Move): string[] {
  const taken = new Set(blocks);
  const isProcedure = occasion?.by === "task" || occasion?.scope === "rare";
  const namesUnder = ({ sections }: Section): string[] => {
    const moved = sections.filter((each) => blocksOf(each).some((block) => taken.has(block)));
    if (isProcedure && moved.some(isNumbered)) return [];
    const names = moved.map((each) => mainPartOf(nameOf(each)));
    return moved.flatMap((each, at) => {
      if (isSeries(occasion) && isEntry(names[at]?.toLowerCase() ?? "")) return [];
      const inner = isTelling(each) && sections.length > 1 ? [] : namesUnder(each);
      if (inner.length > 0 || !(isTelling(each) || occasion?.by === "topics")) return inner;
      return names.filter((name) => name === names[at]).length > 1 ? nameOf(each) : (names[at] ?? []);
    });
  };
  return [...new Set(namesUnder(section))];
}

/** The bold words or the code that a paragraph opens with. */
function leadOf(node: Nodes | undefined): string | undefined {
  const lead = node?.type === "paragraph" ? node.children[0] : undefined;
  return lead && ["strong", "inlineCode", "link"].includes(lead.type) ? spellingOf(lead) : undefined;
}

/** The label of each part of a node, or nothing for a part that has none. */
function partsOf(node: Nodes): (string | undefined)[] {
  if (node.type === "list") return node.children.map(({ children }) => leadOf(children[0]));
  if (node.type === "table")
    return node.children.slice(1).map(({ children: [cell] }) => cell && spellingOf(cell));
  return node.type === "paragraph" ? [leadOf(node)] : [];
}

const isLabel = (label: string): boolean =>
  /\p{L}{2}/u.test(label) && label.length <= LONGEST_LABEL && label.split("`").length % 2 === 1;

/** What stands for subheadings in text that has none: the labels of its paragraphs or items, or a first column. */
export function labelsIn(tree: Root, { blocks }: Move): string[] {
  const nodes = tree.children.filter((node) =>
    blocks.some(({ range }) => range[0] < endOf(node) && endOf(node) <= range[1]),
  );
  for (const type of ["paragraph", "list", "table"]) {
    const parts = nodes.filter((node) => node.type === type).flatMap(partsOf);
    const labels = parts.map((part = "") => mainPartOf(bare(part)).replace(/[.:]$/, "")).filter(isLabel);
    const names = [...new Set(labels)].filter((label) => label.startsWith("`") || tells(label));
    if (names.length >= LEAST_LABELS && labels.length * LEAST_LABELS >= parts.length)
      return names.slice(0, MOST_LABELS);
  }
  return [];
}
