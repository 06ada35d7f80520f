import type { Document } from "@loadlint/core";
import { addTo, folderOf } from "@loadlint/kit";
import GithubSlugger from "github-slugger";
import type { Topic } from "../choice/topics.ts";
import { citedIn } from "../judging/citations.ts";
import { prospectOf, type Move } from "../judging/moves.ts";
import { isDivider } from "../judging/parting.ts";
import { isNumbered, mainPartOf, nameOf, pageNameOf } from "../judging/titles.ts";
import { isSeries } from "../judging/occasions.ts";
import { linkedHeadings } from "../outline/anchors.ts";
import { slugOf } from "../outline/nodes.ts";
import {
  blocksOf,
  depthOf,
  sectionsOf,
  type Block,
  type HeadingBlock,
  type Section,
} from "../outline/types.ts";
import type { Project } from "../project.ts";
import { Pointers } from "./pointers.ts";
import { linkTo } from "./urls.ts";

/** A block with the levels that its heading gains or loses, a new heading, or new text. */
export type Entry =
  { block: Block; shift: number } | { title: string; depth: number } | { paragraph: string };

/** What one file is to hold of the file that is split. */
export interface Page {
  path: string;
  entries: Entry[];
}

/** A topic file, or with `isNested` the context file of a subfolder. */
export interface Destination extends Topic {
  path: string;
  isNested: boolean;
}

/** A bold line that serves as a heading has none. */
const hasAnchor = (heading: HeadingBlock | undefined): heading is HeadingBlock =>
  heading?.marks.includes(heading.node) === true;

/** The horizontal rule that closes a moved section, if the file will no longer need it. */
function ruleAfter({ section, occasion }: Move, moves: readonly Move[]): Block[] {
  const siblings = section.parent?.sections ?? [];
  const isMoved = siblings.map((each) => moves.some((move) => move.section === each));
  const at = siblings.indexOf(section);
  // A log leaves one heading, and so needs one rule.
  const isLater = isSeries(occasion) && isMoved.slice(isMoved.indexOf(true), at).includes(false);
  const last = blocksOf(section).at(-1);
  return last?.node.type === "thematicBreak" && (isMoved[at + 1] || isLater) ? [last] : [];
}

/** Deals the blocks of a file out to pages, and puts a pointer wherever some have left. */
class Dealer {
  readonly #project: Project;
  readonly #document: Document;
  readonly #pointers: Pointers;
  readonly #gone = new Set<Block>();
  /** The moves that start at each section. */
  readonly #moves = new Map<Section, [Move, Destination][]>();
  /** For each section of which text has left, the link to where that is now. */
  readonly #links = new Map<Section, string>();

  constructor(project: Project, document: Document) {
    this.#project = project;
    this.#document = document;
    this.#pointers = new Pointers(project, document);
  }

  pageFor(destination: Destination): Page {
    const { path, title, moves, isNested } = destination;
    const isNew = this.#project.files.stat(path) === "missing";
    // A section that is alone, or has the page's name, lends it its heading.
    const isNamesake = ({ section }: Move) => nameOf(section).toLowerCase() === title?.toLowerCase();
    const head = title === undefined && moves.length === 1 ? moves[0] : moves.find(isNamesake);
    // As a page's title, "Roadmap" would no longer mark the paths under it as plans.
    const record = head && isSeries(head.occasion) ? head.occasion?.title.theme?.title : undefined;
    const lead = isNew && record === undefined ? head : undefined;
    const isWidened = lead !== undefined && pageNameOf(lead.section) !== mainPartOf(nameOf(lead.section));
    const isRetitled =
      lead !== undefined && (isNumbered(lead.section) || isWidened || !hasAnchor(lead.section.heading));
    const leadTitle = isRetitled ? (isWidened ? pageNameOf : nameOf)(lead.section) : undefined;
    const ownTitle = lead || !isNew ? leadTitle : (title ?? record ?? folderOf(path));
    const entries: Entry[] = ownTitle === undefined ? [] : [{ title: ownTitle, depth: 1 }];
    const slugger = new GithubSlugger();
    slugger.slug(ownTitle ?? "");
    for (const move of moves.toSorted((a, b) => Number(b === lead) - Number(a === lead))) {
      addTo(this.#moves, move.section, [move, destination]);
      const taken = new Set([...move.blocks, ...ruleAfter(move, moves)]);
      const shift = (move === lead ? 1 : 2) - depthOf(move.section);
      for (const section of sectionsOf(move.section)) {
        const all = sectionsOf(section).flatMap(({ blocks }) => blocks);
        const isEmpty = all.length === 0 && move.occasion && !section.heading?.pinned;
        if (!isEmpty && !all.some((block) => taken.has(block))) continue;
        const heading = isRetitled && section === lead.section ? undefined : section.heading;
        const slug = hasAnchor(heading) ? slugOf(slugger, heading.node) : undefined;
        const isTop = section === head?.section;
        this.#links.set(section, linkTo(this.#document.path, path, isTop || isNested ? undefined : slug));
        const blocks = [...(heading ? [heading] : []), ...section.blocks.filter((block) => taken.has(block))];
        entries.push(...blocks.map((block) => ({ block, shift })));
      }
      for (const block of taken) this.#gone.add(block);
    }
    if (!isNested) entries.splice(1, 0, { paragraph: this.#pointers.origin(path, moves) });
    return { path, entries };
  }

  /** What is left of the file, once every other page has been dealt. */
  rest(outline: Section): Page {
    const { path, text } = this.#document;
    const linked = linkedHeadings(this.#project.files, this.#document);
    const staying = sectionsOf(outline).flatMap(({ blocks }) =>
      blocks.filter((block) => !this.#gone.has(block)),
    );
    const isCited = citedIn(staying.map(({ range }) => text.slice(...range)).join("\n"));
    const moves = [...this.#moves.values()].flat().map(([move]) => move);
    const isNamed = (section: Section): boolean =>
      moves.some((move) => sectionsOf(move.section).includes(section) && this.#pointers.names(move, section));
    /** Whether something leads a reader to this heading: a link from elsewhere, or a name that no pointer gives. */
    const isSought = (section: Section): boolean =>
      section.heading !== undefined &&
      (linked.has(section.heading.node) || (isCited(section) && !isNamed(section)));
    return { path, entries: this.#restOf(outline, isSought) };
  }

  #restOf(section: Section, isSought: (section: Section) => boolean): Entry[] {
    const own = section.blocks
      .filter((block) => !this.#gone.has(block))
      .map((block): Entry => ({ block, shift: 0 }));
    const pointers = (this.#moves.get(section) ?? []).map(([move, { path }]) => ({
      paragraph: this.#pointers.to(this.#links.get(section) ?? linkTo(this.#document.path, path), move),
    }));
    const inner = this.#restOfAll(section.sections, isSought);
    const link = this.#links.get(section);
    if (link !== undefined && pointers.length === 0 && own.every((entry) => this.#isCloser(entry))) {
      if (isSought(section)) own.unshift({ paragraph: this.#pointers.see(link) });
      else if (inner.every((entry) => this.#isCloser(entry)) && !section.heading?.pinned)
        return [...own, ...inner];
    }
    // The pointer takes the place of the last text that left, so that what closes the section still does.
    const last = section.blocks.findLast((block) => this.#gone.has(block));
    const before = last
      ? own.filter((entry) => "block" in entry && entry.block.range[0] < last.range[0]).length
      : own.length;
    // A step that keeps what works only here, or the end of a text taken as a last resort, says where the rest is.
    const isParted =
      last && link !== undefined && own.some((entry) => "block" in entry && !this.#isCloser(entry));
    if (isParted && pointers.length === 0) pointers.push({ paragraph: this.#pointers.see(link) });
    own.splice(before, 0, ...pointers);
    return [...(section.heading ? [{ block: section.heading, shift: 0 }] : []), ...own, ...inner];
  }

  #isCloser(entry: Entry): boolean {
    return "block" in entry && isDivider(this.#document.text, entry.block);
  }

  /** One heading and one pointer stand for all the entries of a log, where the first of them stood. */
  #restOfAll(sections: readonly Section[], isSought: (section: Section) => boolean): Entry[] {
    const rests = sections.map((section) => {
      const entries = this.#restOf(section, isSought);
      const [move, destination] = this.#moves.get(section)?.[0] ?? [];
      const isBare = entries.every((entry, at) =>
        at === 1 ? "paragraph" in entry : at === 0 || this.#isCloser(entry),
      );
      const isOfLog = move && isSeries(move.occasion) && isBare && !isNumbered(section) && !isSought(section);
      return {
        entries,
        log: isOfLog && destination?.title ? { ...destination, title: destination.title, move } : undefined,
      };
    });
    const [first, second] = rests.filter(({ log }) => log);
    return rests.flatMap((rest): Entry[] => {
      const { entries, log } = rest;
      if (!log || !second) return entries;
      if (rest !== first) return entries.slice(2);
      const paragraph = this.#pointers.to(linkTo(this.#document.path, log.path), log.move);
      return [{ title: log.title, depth: depthOf(log.move.section) }, { paragraph }, ...entries.slice(2)];
    });
  }
}

/** The pages of a split. The first is what is left of the file itself. */
export function pagesOf(project: Project, document: Document, destinations: readonly Destination[]): Page[] {
  const dealer = new Dealer(project, document);
  const pages = destinations.map((destination) => dealer.pageFor(destination));
  return [dealer.rest(prospectOf(project, document).outline), ...pages];
}
