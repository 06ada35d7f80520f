import type { Document } from "@loadlint/core";
import { lineEndOf, listOf } from "@loadlint/kit";
import { labelsPlacedBy, sectionsPlacedBy } from "../judging/citations.ts";
import { languageOf, type Language } from "../judging/languages.ts";
import { namesakeOf, placesOf, termsIn } from "../judging/mentions.ts";
import type { Move } from "../judging/moves.ts";
import { conditionOf, explainsFiles } from "../judging/shapes.ts";
import { EXAMPLES, LAYOUT, REFERENCE } from "../judging/themes.ts";
import { mainPartOf, nameOf, pageNameOf, tells } from "../judging/titles.ts";
import { isMap, isSeries } from "../judging/occasions.ts";
import { sectionsOf, textOf, type Section } from "../outline/types.ts";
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
  readonly #language: Language | undefined;

  constructor(project: Project, document: Document) {
    this.#project = project;
    this.#document = document;
    this.#language = languageOf(document);
  }

  /** What stands in the place of a section. */
  to(link: string, move: Move): string {
    return this.#lines(this.#pointer(link, move));
  }

  #pointer(link: string, move: Move): string {
    const { occasion, section } = move;
    if (!occasion) return `Read ${link} at the start of every task: it continues this text.`;
    const topics = topicsIn(move);
    if (this.#language)
      return isMap(occasion)
        ? this.#language.lookup(link)
        : this.#language.pointer(link, [mainPartOf(nameOf(section)), ...topics].slice(0, MOST_TOPICS));
    const list = topics.map(quoted);
    if ((occasion.by === "topics" || occasion.title.theme === REFERENCE) && list.length > 1)
      return `Read ${link} before adding, changing or looking up any of these: ${listOf(list, Infinity)}.`;
    const [text, when] = [this.#textOf(move), this.#when(move)];
    const isPlain = isSeries(occasion) || isMap(occasion) || occasion.scope === "rare" || list.length > 1;
    let things = isPlain ? [] : labelsIn(this.#document.tree, move);
    // A condition that only repeats the heading needs the concrete things on the page.
    if (!isPlain && !things[0] && !topics[0] && occasion.by === "subject")
      things = termsIn(text, this.#document.text).filter((term) => !when.includes(term));
    const named = occasion.by === "tool" ? [] : topics.slice(0, MOST_TOPICS);
    const all = [...new Set([...named, ...labelsPlacedBy(this.#textAround(move), text), ...things])].map(
      quoted,
    );
    const isPartial = things.length > 0 || topics.length > MOST_TOPICS;
    // Where the condition is loose, each subheading is a reason of its own to read the page.
    const isLoose = list.length > 1 && occasion.scope !== "rare" && !isSeries(occasion) && !isMap(occasion);
    const holds = ` ${isPartial || !all[1] ? "Among other things, it" : "It"} covers ${listOf(all, Infinity)}.`;
    const covers = isLoose ? ` Read it also when a task touches ${anyOf(all)}.` : holds;
    const pattern =
      isSeries(occasion) || occasion.title.ownWords[0] ? undefined : occasion.title.theme?.pattern;
    const other = namesakeOf(this.#project.files, nameOf(section), pattern);
    const also = other ? ` See also ${linkTo(this.#document.path, other)}.` : "";
    return `Read ${link} ${when}.${all[0] ? covers : ""}${also}`;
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
    return textOf(this.#document.text, blocks);
  }

  #textAround({ blocks }: Move): string {
    const { text } = this.#document;
    return text.slice(0, blocks[0]?.range[0]) + text.slice(blocks.at(-1)?.range[1]);
  }

  #when(move: Move): string {
    const { by, title, about } = move.occasion!;
    const { theme, ownWords, phrase } = title;
    const name = mainPartOf(nameOf(move.section));
    if (by === "folder") return `before working in ${code(`${about}/`)}`;
    if (by === "tool") return `before using ${about}`;
    if (by === "task") {
      const task = inSentence(this.#document, phrase).replace(/^\w/, (letter) => letter.toLowerCase());
      return /^\S+ing\b/.test(task)
        ? `before ${task.replace(/^writing /, "writing or changing ")}`
        : `when you need to ${task}`;
    }
    if (theme === EXAMPLES) {
      const subject = pageNameOf(move.section)
        .replace(/\s*\b(?:examples?|samples?)\b\s*/gi, " ")
        .trim();
      return tells(subject) ? `${theme.when} of ${quoted(subject)}` : theme.when;
    }
    const text = this.#textOf(move);
    if (isMap(move.occasion) && explainsFiles(text))
      return `${LAYOUT.when}, and before changing a file that it describes`;
    if (theme && (by === "theme" || (theme.isDecisive && ownWords.length <= 1))) return theme.when;
    const owner = ownerOfFile(this.#project, this.#document.path);
    const places = placesOf(this.#project.files, owner, nameOf(move.section), ownWords, text);
    const verbs = title.isRuling ? "adding or changing" : "using, changing or debugging";
    if (places[0] && (phrase === "" || /^`?\S+\.\w+`?$/.test(name)))
      return `before ${verbs} ${listed(places)}`;
    if (phrase === "" || /\breference\b/i.test(nameOf(move.section)))
      return `when you need to look up or change anything in ${quoted(name)}`;
    const subject = asObject(this.#document, phrase) ?? quoted(name);
    const condition = conditionOf(text);
    return `before ${verbs} anything to do with ${subject}${places[0] ? `, including ${listed(places)}` : ""}${condition ? `, and ${condition}` : ""}`;
  }
}
