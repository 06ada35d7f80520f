import type { Agents, Document } from "@loadlint/core";
import { inFolder, isWithin, nameOf as fileNameOf } from "@loadlint/kit";
import type { Topic } from "../choice/topics.ts";
import { pageNameOf } from "../judging/titles.ts";
import { ownerOfFile, type Project } from "../project.ts";
import { topicFolderOf } from "./topic-folder.ts";

const LONGEST_NAME = 44;
const MOST_NAMESAKES = 50;
/** Names that agents take for instructions, that a site would take for its index, or that Windows refuses. */
const RESERVED = /^(?:agents?|skill|context|readme|index|con|prn|aux|nul|(?:com|lpt)\d)$/;

const isAgentsName = ({ all }: Agents, stem: string): boolean =>
  all.some(({ files, identity }) =>
    [...files, identity?.name].some((name) => name?.toLowerCase() === `${stem}.md`),
  );

function stemOf(title: string): string {
  const plain = title
    .toLowerCase()
    .replace(/(?<=\p{Script=Latin})\p{M}|['’]/gu, "")
    .replace(/\p{Script=Latin}/gu, (letter) => letter.normalize("NFD").charAt(0));
  const words = plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  let stem = Array.from(words[0] ?? "details")
    .slice(0, LONGEST_NAME)
    .join("");
  for (const word of words.slice(1)) {
    if (stem.length + word.length >= LONGEST_NAME) break;
    stem += `-${word}`;
  }
  return stem.replace(/^the-|(?:-(?:an?|and|for|in|is|of|on|the|to|with))+$/g, "");
}

/** Gives out paths for new pages that git will track and that clash with nothing, even where letter case is ignored. */
export class TopicFiles {
  readonly #project: Project;
  readonly #folder: string | undefined;
  /** For a nested file whose pages lie among those of others, the name of its folder. */
  readonly #prefix: string;
  readonly #taken: Set<string>;

  /** `planned` are files that the same fix creates. */
  constructor(project: Project, source: Document, planned: Iterable<string>) {
    const owner = ownerOfFile(project, source.path);
    this.#project = project;
    this.#folder = topicFolderOf(project, owner);
    this.#prefix = isWithin(this.#folder ?? owner, owner) ? "" : `${fileNameOf(owner)} `;
    const existing = project.files
      .list(this.#folder ?? owner)
      .map((name) => inFolder(this.#folder ?? owner, name));
    this.#taken = new Set([...planned, ...existing].map((path) => path.toLowerCase()));
  }

  claim({ title, moves: [first] }: Topic): string | undefined {
    const folder = this.#folder;
    if (folder === undefined) return undefined;
    const name = title ?? (first ? pageNameOf(first.section) : "");
    const stem = stemOf(
      name.toLowerCase().includes(this.#prefix.trim().toLowerCase()) ? name : this.#prefix + name,
    );
    const isReserved = RESERVED.test(stem) || isAgentsName(this.#project.agents, stem);
    const numbered = (base: string) =>
      Array.from({ length: MOST_NAMESAKES }, (_, index) => `${base}-${index + 2}`);
    const path = [
      ...(isReserved ? [] : [stem]),
      `${stem}-notes`,
      `about-${stem}`,
      ...numbered(stem),
      ...numbered("topic"),
    ]
      .map((each) => inFolder(folder, `${each}.md`))
      .find((each) => !this.#taken.has(each.toLowerCase()) && this.#project.files.canCreate(each));
    if (path !== undefined) this.#taken.add(path.toLowerCase());
    return path;
  }
}
