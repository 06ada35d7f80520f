import type { Document } from "@loadlint/core";
import { lineEndOf, listOf } from "@loadlint/kit";
import { labelsPlacedBy, sectionsPlacedBy } from "../judging/citations.ts";
import { languageOf, type Language } from "../judging/languages.ts";
import { pathsIn, placesAmong } from "../judging/mentions.ts";
import type { Move } from "../judging/moves.ts";
import { EXAMPLES, LAYOUT, REFERENCE } from "../judging/themes.ts";
import { mainPartOf, nameOf, namesStandard, pageNameOf } from "../judging/titles.ts";
import { isSeries } from "../judging/verdicts.ts";
import { sectionsOf, type Section } from "../outline/types.ts";
import { ownerOfFile, type Project } from "../project.ts";
import { labelsIn, topicsIn } from "./contents.ts";
import { anyOf, asObject, inSentence, wrapped } from "./phrases.ts";
import { linkTo } from "./urls.ts";

/** A list of subheadings is given whole up to this length, since a topic that it left out would never be looked up. */
const MOST_TOPICS = 24;
/** Past this length, a list of paths is harder to read than the page. */
const LONGEST_PLACES = 90;

const code = (text: string): string => `\`${text}\``;

const listed = (paths: readonly string[]): string =>
  anyOf(
    paths.filter((_, at) => at === 0 || paths.slice(0, at + 1).join().length <= LONGEST_PLACES).map(code),
  );

const quoted = (name: string): string => (/^`[^`]*`$/.test(name) ? name : `"${name.replaceAll('"', "")}"`);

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
    const isPlain = isSeries(occasion) || occasion.title.theme === LAYOUT || occasion.scope === "rare";
    const labels = isPlain || list.length > 1 ? undefined : labelsIn(this.#document.tree, move);
    const cited = labelsPlacedBy(this.#textAround(move), this.#textOf(move));
    const named = [
      ...(occasion.by === "tool" ? [] : topics.slice(0, MOST_TOPICS)),
      ...cited,
      ...(labels?.names ?? []),
    ];
    const all = [...new Set(named)].map(quoted);
    const isPartial = labels?.isPartial === true || topics.length > MOST_TOPICS;
    const covers =
      all.length > 1
        ? `covers ${listOf(isPartial ? [...all, "more"] : all, Infinity)}`
        : all[0] && `includes ${all[0]}`;
    const holds = [move.binds ? "holds rules to follow" : "", covers].filter(Boolean).join(", and ");
    return this.#lines(`Read ${link} ${this.#when(move, all.length > 1)}.${holds && ` It ${holds}.`}`);
  }

  /** Whether the pointer of a move names this subsection, so that a reader who looks for it is led on. */
  names(move: Move, section: Section): boolean {
    const topics = move.occasion && move.occasion.by !== "tool" ? topicsIn(move) : [];
    return !this.#language && topics.slice(0, MOST_TOPICS).includes(mainPartOf(nameOf(section)));
  }

  /** What stands under a heading that is kept only for those who look for it. */
  see(link: string): string {
    return this.#language ? `→ ${link}` : `Read ${link} for the text of this section.`;
  }

  /** The note under a page's title. It does not say where paths start from, since the text may have its own base. */
  origin(path: string, moves: readonly Move[]): string {
    const link = linkTo(path, this.#document.path);
    if (this.#language) return this.#language.origin(link);
    const placed = moves
      .flatMap((move) => sectionsPlacedBy(this.#textOf(move), move.section))
      .filter((section) => !moves.some((move) => sectionsOf(move.section).includes(section)));
    const labels = moves.flatMap((move) => labelsPlacedBy(this.#textOf(move), this.#textAround(move)));
    const names = [...new Set([...placed.map((section) => mainPartOf(nameOf(section))), ...labels])].map(
      quoted,
    );
    const others = names.length > 0 ? `, where you will also find ${listOf(names, Infinity)}` : "";
    return this.#lines(`This page is part of ${link}${others}.`);
  }

  #lines(text: string): string {
    return wrapped(this.#document, text).replaceAll("\n", lineEndOf(this.#document.text));
  }

  #textOf({ blocks }: Move): string {
    return blocks.map(({ range }) => this.#document.text.slice(...range)).join("\n");
  }

  #textAround({ blocks }: Move): string {
    const { text } = this.#document;
    return text.slice(0, blocks[0]?.range[0]) + text.slice(blocks.at(-1)?.range[1]);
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
    const involves = namesStandard(title)
      ? `before adding or changing anything to do with ${subject}`
      : `when a task involves ${subject}`;
    if (signs?.condition) return signs.isWhole ? signs.condition : `${involves}, or ${signs.condition}`;
    if (signs?.places.length) return `${involves}, including any change to ${listed(signs.places)}`;
    if (isListed) return involves;
    if (signs?.work) return `${involves}, or when ${signs.work}`;
    return signs?.names.length
      ? `${involves}, such as code that uses ${anyOf(signs.names.map(code))}`
      : involves;
  }
}
