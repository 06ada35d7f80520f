import type { Document } from "@loadlint/core";
import { sumOf } from "../../lists.ts";
import { blocksOf, lengthOf, type Block, type Section } from "../outline/types.ts";
import type { Project } from "../project.ts";
import type { Demands } from "./demands.ts";
import { narrownessOf, pathsIn } from "./mentions.ts";
import { isTelling, nameOf, readTitle, type Title } from "./titles.ts";

/** Above this share of instructions, a section is rules, and needs proof that they are for one part of the code. */
export const MOST_INSTRUCTING = 0.3;
/** Above this one, it is about how to work, unless it names things of its own. */
export const MOST_ORDERS = 0.5;
/** With this share of lines that say what lies where, a section is a map, whatever its heading. */
export const LEAST_MAP = 0.55;
/** With this share of names and paths that no other section uses, a section has a subject of its own. */
export const LEAST_NARROW = 0.6;

const GENERAL = new Set<Title["kind"]>(["binding", "rules", "commands"]);

/** The file that a section stands in. */
export interface Source {
  project: Project;
  document: Document;
  /** The folder that it speaks for. */
  owner: string;
  demands: ReadonlyMap<Block, Demands>;
  /** The words of the project's own name. */
  projectWords: ReadonlySet<string>;
}

/** What the text of a section shows, whatever its heading says. */
export function bodyOf({ project, document, owner, demands }: Source, section: Section) {
  const blocks = blocksOf(section);
  const total = (key: "prose" | "instructing" | "shouts" | "dailyCommands") =>
    sumOf(blocks, (block) => demands.get(block)?.[key] ?? 0);
  const [start, end] = [blocks[0]?.range[0], blocks.at(-1)?.range[1]];
  const text = document.text.slice(start, end);
  const rest = document.text.slice(0, start) + document.text.slice(end);
  return {
    // Code and tables count for less, since an example only shows the rule above it.
    instructing: total("instructing") / Math.max(total("prose"), lengthOf(blocks) / 2),
    shouts: total("shouts"),
    dailyCommands: total("dailyCommands"),
    text,
    /** The text without its heading. */
    under: document.text.slice(blocks[1]?.range[0] ?? end, end),
    /** The file without the section. */
    rest,
    narrowness: narrownessOf(text, rest),
    paths: () => pathsIn(project.files, owner, text),
  };
}

export type Body = ReturnType<typeof bodyOf>;

/** Whether most of a section stands under subheadings that say what they are about. */
export function hasTopics(section: Section): boolean {
  const topics = section.sections.filter(isTelling);
  return topics.length > 2 && lengthOf(topics.flatMap(blocksOf)) >= lengthOf(blocksOf(section)) * 0.7;
}

/** A heading over rules, commands and the like is no subject of theirs, but happens to stand above them. */
export function isOverGeneralText({ projectWords }: Source, section: Section): boolean {
  const general = section.sections.filter((each) => GENERAL.has(readTitle(nameOf(each), projectWords).kind));
  return general.length > 2 && lengthOf(general.flatMap(blocksOf)) > lengthOf(blocksOf(section)) / 4;
}
