import type { Document, Edit } from "@loadlint/core";
import { folderOf, inFolder, isWithin, joinPaths, lineAt, lineEndOf } from "@loadlint/kit";
import type { List, Nodes, Table } from "mdast";
import { editable } from "../obstacles.ts";
import { markedRegions } from "../outline/markers.ts";
import { endOf, nodesOf, startOf } from "../outline/nodes.ts";
import { unclosedEnd } from "../outline/wrappers.ts";
import type { Project } from "../project.ts";
import { appending } from "../writing/edits.ts";
import type { Destination } from "../writing/pages.ts";
import { Pointers } from "../writing/pointers.ts";
import { decoded, linkTo } from "../writing/urls.ts";

const INDEX = /^(?:readme|index)\.md$/i;
const LEAST_ENTRIES = 3;

/** The link to a new page, and what to say of it. */
type Entry = [link: string, summary: string];

/** The page that an item, row or cell leads to. */
function pageIn({ files }: Project, { path }: Document, node: Nodes): string | undefined {
  return nodesOf(node, "link", "inlineCode")
    .map((each) => (each.type === "link" ? decoded(each.url.replace(/#.*/, "")) : each.value))
    .filter((address) => address.endsWith(".md"))
    .flatMap((address) => [joinPaths(folderOf(path), address), joinPaths(address)])
    .find((page) => files.stat(page) === "file");
}

/** The lists and tables of a file that are mostly of such pages, and that no tool writes. */
function listsOf(project: Project, index: Document, isListed: (page: string) => boolean): (List | Table)[] {
  const marked = markedRegions(index);
  return index.tree.children.flatMap((node) => {
    if (node.type !== "table" && (node.type !== "list" || node.ordered)) return [];
    if (marked.some(([start, end]) => start < startOf(node) && startOf(node) < end)) return [];
    const count = node.children.filter((entry) => isListed(pageIn(project, index, entry) ?? "..")).length;
    return count >= LEAST_ENTRIES && count * 2 >= node.children.length ? [node] : [];
  });
}

/** More entries at the end of a list or table. */
function extending(project: Project, index: Document, list: List | Table, entries: readonly Entry[]): Edit {
  const { text, path } = index;
  const lineOf = ([link, summary]: Entry): string => {
    if (list.type === "list")
      return `${text.slice(lineAt(text, startOf(list))[0], startOf(list) + 1)} ${link} — ${summary}`;
    const cells = list.children.findLast((row) => pageIn(project, index, row))?.children ?? [];
    const written = cells.map(() => "");
    const at = cells.findIndex((cell) => pageIn(project, index, cell));
    written[at === 0 ? cells.length - 1 : 0] = summary.replaceAll("|", "\\|");
    return `| ${written.with(at, link).join(" | ")} |`;
  };
  const [, end] = lineAt(text, text.slice(0, endOf(list)).trimEnd().length);
  return { path, range: [end, end], text: entries.map((entry) => lineEndOf(text) + lineOf(entry)).join("") };
}

/** Adds new pages, which lie in one folder, wherever their siblings are listed: in the file, or in a tree's index. */
export function indexEdits(project: Project, source: Document, destinations: readonly Destination[]): Edit[] {
  const pages = destinations.filter(({ isNested }) => !isNested);
  if (!pages[0]) return [];
  const { files } = project;
  const folder = folderOf(pages[0].path);
  const pointers = new Pointers(project, source);
  const entriesIn = (index: Document) =>
    pages.map(({ path, moves }): Entry => [linkTo(index.path, path), pointers.summary(moves)]);
  const isSibling = (page: string) => folderOf(page) === folder;
  const own = listsOf(project, source, isSibling).slice(-1);
  const inTrees = [folder, folderOf(folder)]
    .filter((tree) => tree !== "." && !isWithin(source.path, tree))
    .flatMap((tree) => files.list(tree).flatMap((name) => (INDEX.test(name) ? [inFolder(tree, name)] : [])))
    .flatMap((path): Edit[] => {
      const index = files.realPath(path) === path ? editable(project, path) : undefined;
      const lists = index ? listsOf(project, index, (page) => isWithin(page, folderOf(path))) : [];
      if (!index || !(lists[0] || isSibling(path)) || unclosedEnd(index).length > 0) return [];
      const [list, second] = listsOf(project, index, isSibling);
      if (list && !second) return [extending(project, index, list, entriesIn(index))];
      const title = isSibling(path) ? "More pages" : "Reference for coding agents";
      const items = entriesIn(index).map((entry) => `- ${entry.join(" — ")}\n`);
      return [appending(index, `## ${title}\n\n${items.join("")}`)];
    });
  return [...own.map((list) => extending(project, source, list, entriesIn(source))), ...inTrees.slice(0, 1)];
}
