import { addTo } from "@loadlint/kit";
import type { Nodes, Root } from "mdast";
import { sumOf } from "../../lists.ts";
import type { Move } from "../judging/moves.ts";
import { HISTORY } from "../judging/themes.ts";
import { isNumbered, isTelling, mainPartOf, nameOf, spellingOf } from "../judging/titles.ts";
import { isSeries } from "../judging/verdicts.ts";
import { endOf, startOf } from "../outline/nodes.ts";
import { blocksOf, type Section } from "../outline/types.ts";

/** A longer label is a sentence. */
const LONGEST_LABEL = 48;
const LEAST_LABELS = 3;
const MOST_LABELS = 8;
/** The name on a line of a catalogue in a code block. */
const ENTRY = /^[\w@./-]{2,40}(?= +[→—–#] )/gm;

/** The titles of the subsections in a move, less the steps of a procedure and the entries of a log. */
export function topicsIn({ section, blocks, occasion }: Move): string[] {
  const taken = new Set(blocks);
  const isProcedure = occasion?.by === "task" || occasion?.scope === "rare";
  const namesUnder = ({ sections }: Section): string[] => {
    const moved = sections.filter((each) => blocksOf(each).some((block) => taken.has(block)));
    if (isProcedure && moved.some(isNumbered)) return [];
    const names = moved.map((each) => mainPartOf(nameOf(each)));
    return moved.flatMap((each, at) => {
      if (isSeries(occasion) && HISTORY.pattern.test(names[at]?.toLowerCase() ?? "")) return [];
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
  return lead?.type === "strong" || lead?.type === "inlineCode" ? spellingOf(lead) : undefined;
}

/** The label of each part of a node, or nothing for a part that has none. */
function partsOf(node: Nodes): (string | undefined)[] {
  if (node.type === "list") return node.children.map(({ children }) => leadOf(children[0]));
  if (node.type === "table")
    return node.children.slice(1).map(({ children: [cell] }) => cell && spellingOf(cell));
  if (node.type === "code") return (node.value.match(ENTRY) ?? []).map((name) => `\`${name}\``);
  return node.type === "paragraph" ? [leadOf(node)] : [];
}

const isLabel = (label: string): boolean =>
  /\p{L}{2}/u.test(label) && label.length <= LONGEST_LABEL && label.split("`").length % 2 === 1;

/**
 * What stands for subheadings in text that has none: the labels of its paragraphs or items, or a first column.
 * They are taken from the kind of block that fills most of it, unless few of that kind have one.
 */
export function labelsIn(tree: Root, { blocks }: Move): { names: string[]; isPartial: boolean } | undefined {
  const byType = new Map<string, Nodes[]>();
  for (const node of tree.children)
    if (blocks.some(({ range }) => range[0] < endOf(node) && endOf(node) <= range[1]))
      addTo(byType, node.type, node);
  const sizeOf = (nodes: Nodes[]) => sumOf(nodes, (node) => endOf(node) - startOf(node));
  for (const nodes of [...byType.values()].sort((a, b) => sizeOf(b) - sizeOf(a))) {
    const parts = nodes.flatMap(partsOf);
    const labels = parts.map((part = "") => mainPartOf(part).replace(/[.:]$/, "")).filter(isLabel);
    const names = [...new Set(labels)];
    if (names.length >= LEAST_LABELS && labels.length * LEAST_LABELS >= parts.length)
      return {
        names: names.slice(0, MOST_LABELS),
        isPartial: names.length > MOST_LABELS || labels.length < parts.length,
      };
  }
  return undefined;
}
