import type { Document } from "@loadlint/core";
import { lineEndOf, listOf } from "@loadlint/kit";
import { sectionsPlacedBy } from "../judging/citations.ts";
import { languageOf, type Language } from "../judging/languages.ts";
import { pathsIn, placesAmong } from "../judging/mentions.ts";
import { isSeries, type Move } from "../judging/moves.ts";
import { EXAMPLES, LAYOUT, REFERENCE } from "../judging/themes.ts";
import { isNumbered, isTelling, mainPartOf, nameOf, pageNameOf } from "../judging/titles.ts";
import { blocksOf, sectionsOf, type Section } from "../outline/types.ts";
import { ownerOfFile, type Project } from "../project.ts";
import { anyOf, asObject, inSentence, wrapped } from "./phrases.ts";
import { linkTo } from "./urls.ts";

/** A list of subheadings is given whole, since a topic that it left out would never be looked up. */
const MOST_TOPICS = 24;
/** Beside a condition that is enough in itself, a longer list is only noise. */
const MOST_ASIDES = 8;
/** Past this length, a list of paths is harder to read than the page. */
const LONGEST_PLACES = 90;

const code = (text: string): string => `\`${text}\``;

const listed = (paths: readonly string[]): string =>
  anyOf(
    paths.filter((_, at) => at === 0 || paths.slice(0, at + 1).join().length <= LONGEST_PLACES).map(code),
  );

const quoted = (name: string): string => (/^`[^`]*`$/.test(name) ? name : `"${name.replaceAll('"', "")}"`);

/** The titles of the subsections in a move. The steps of one procedure are read together, and are left out. */
function topicsIn({ section, blocks, occasion }: Move): string[] {
  if (isSeries(occasion)) return [];
  const taken = new Set(blocks);
  const isProcedure = occasion?.by === "task" || occasion?.scope === "rare";
  const namesUnder = ({ sections }: Section): string[] => {
    const moved = sections.filter((each) => blocksOf(each).some((block) => taken.has(block)));
    if (isProcedure && moved.some(isNumbered)) return [];
    const names = moved.map((each) => mainPartOf(nameOf(each)));
    return moved.flatMap((each, at) => {
      const inner = isTelling(each) && sections.length > 1 ? [] : namesUnder(each);
      if (inner.length > 0 || !(isTelling(each) || occasion?.by === "topics")) return inner;
      return names.filter((name) => name === names[at]).length > 1 ? nameOf(each) : (names[at] ?? []);
    });
  };
  return [...new Set(namesUnder(section))];
}

/** The sentences that a split adds. */
export class Pointers {
  readonly #project: Project;
  readonly #document: Document;
  readonly #owner: string;
  readonly #language: Language | undefined;

  constructor(project: Project, document: Document) {
    this.#project = project;
    this.#document = document;
    this.#owner = ownerOfFile(project, document.path);
    this.#language = languageOf(document);
  }

  /** What stands in the place of a section. */
  to(link: string, move: Move): string {
    const { occasion, section } = move;
    if (!occasion) return this.#lines(`Read ${link} at the start of every task: it continues this text.`);
    const topics = topicsIn(move);
    if (this.#language)
      return occasion.title.theme === LAYOUT
        ? this.#language.lookup(link)
        : this.#language.pointer(link, [mainPartOf(nameOf(section)), ...topics].slice(0, MOST_TOPICS));
    const list = topics.map(quoted);
    if ((occasion.by === "topics" || occasion.title.theme === REFERENCE) && list.length > 1)
      return this.#lines(
        `Read ${link} when you work on or need to look up any of these topics: ${listOf(list, Infinity)}.`,
      );
    const isEnough = occasion.scope === "rare" || (occasion.by === "theme" && occasion.scope !== undefined);
    const isListed =
      list.length > 1 && list.length <= (isEnough ? MOST_ASIDES : MOST_TOPICS) && occasion.by !== "tool";
    const covered = isListed ? ` It covers ${listOf(list, Infinity)}.` : "";
    return this.#lines(`Read ${link} ${this.#when(move, isListed)}.${covered}`);
  }

  /** What stands under a heading that is kept only for those who look for it. */
  see(link: string): string {
    return this.#language ? `→ ${link}` : `See ${link}.`;
  }

  /** The note under a page's title. Paths in code spans and sentences are left as they were written. */
  origin(path: string, moves: readonly Move[]): string {
    const link = linkTo(path, this.#document.path);
    if (this.#language) return this.#language.origin(link);
    const hasPaths = this.#owner === "." && moves.some((move) => this.#pathsOf(move).length > 0);
    const paths = hasPaths ? " Paths are relative to the repository root." : "";
    const placed = moves
      .flatMap((move) => sectionsPlacedBy(this.#textOf(move), move.section))
      .filter((section) => !moves.some((move) => sectionsOf(move.section).includes(section)));
    const names = [...new Set(placed.map((section) => quoted(mainPartOf(nameOf(section)))))];
    const others = names.length > 0 ? `, where you will also find ${listOf(names, Infinity)}` : "";
    return this.#lines(`This page is part of ${link}${others}.${paths}`);
  }

  #lines(text: string): string {
    return wrapped(this.#document, text).replaceAll("\n", lineEndOf(this.#document.text));
  }

  #textOf({ blocks }: Move): string {
    return blocks.map(({ range }) => this.#document.text.slice(...range)).join("\n");
  }

  #pathsOf(move: Move): string[] {
    return pathsIn(this.#project.files, this.#owner, `${nameOf(move.section)}\n${this.#textOf(move)}`);
  }

  #when(move: Move, isListed: boolean): string {
    const { by, title, about, signs } = move.occasion!;
    const { theme, ownWords, phrase } = title;
    const name = mainPartOf(nameOf(move.section));
    if (by === "folder") return `before working in ${code(`${about}/`)}`;
    if (by === "tool") return `before using ${about}`;
    if (by === "places")
      return `before changing ${listed(placesAmong(this.#project.files, this.#pathsOf(move), this.#owner))}`;
    if (by === "task") {
      const task = inSentence(
        this.#document,
        phrase.replace(/^\w/, (letter) => letter.toLowerCase()),
      );
      return /^\S+ing\b/.test(task)
        ? `before ${task.replace(/^writing /, "writing or changing ")}`
        : `when you need to ${task}`;
    }
    if (theme === EXAMPLES) {
      const { parent } = move.section;
      const subject =
        ownWords.length > 0
          ? name.replace(/\s*\b(?:examples?|samples?)\b\s*/gi, " ").trim()
          : parent?.parent?.heading && mainPartOf(nameOf(parent));
      return subject ? `${theme.when} of ${quoted(subject)}` : theme.when;
    }
    if (theme && (by === "theme" || (theme.isDecisive && ownWords.length === 1))) return theme.when;
    // "Tool" under "Patterns" shows how to write one more.
    if (/^[a-z]*[^\Wsg] patterns$/i.test(pageNameOf(move.section)) && !name.includes(" ")) {
      const thing = inSentence(this.#document, name);
      return `before adding or changing ${/^[aeio]/i.test(thing) ? "an" : "a"} ${thing}`;
    }
    const [file] = /^`?\S+\.\w+`?$/.test(name) ? pathsIn(this.#project.files, this.#owner, name) : [];
    if (file !== undefined) return `before changing or using ${code(file)}`;
    const subject = (by === "subject" ? asObject(this.#document, phrase) : undefined) ?? quoted(name);
    const involves = `when a task involves ${subject}`;
    if (signs?.condition) return signs.isWhole ? signs.condition : `${involves}, or ${signs.condition}`;
    if (signs?.places.length) return `${involves}, including any change to ${listed(signs.places)}`;
    if (isListed) return involves;
    if (signs?.work) return `${involves}, or when ${signs.work}`;
    return signs?.names.length
      ? `${involves}, such as code that uses ${anyOf(signs.names.map(code))}`
      : involves;
  }
}
