import type { Range } from "@loadlint/core";
import type { Passage } from "../../reading/passages.ts";
import { extensionOf } from "../../repository/paths.ts";
import type { Mention } from "./mentions.ts";

/** Where a path was found. `home` is the document's own folder. */
export type Place = "home" | "elsewhere" | "nowhere";

/** How many different paths in some stretch of text exist, and how many do not. */
export interface Tally {
  real: number;
  unreal: number;
}

const MANY = 3;

class Names {
  readonly real = new Set<string>();
  readonly unreal = new Set<string>();

  beside({ text }: Mention): Tally {
    return { real: this.real.size, unreal: this.unreal.size - Number(this.unreal.has(text)) };
  }
}

function cached<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}

const emptyList = (): Record<Place, number> => ({ home: 0, elsewhere: 0, nowhere: 0 });
const listOf = (passage: Passage): Passage | undefined =>
  passage.kind === "item" || passage.kind === "row" ? passage.parent : passage;

/** What became of the other paths in a document. A name among paths that exist is likely to be meant as one too. */
export class Company {
  /** The names that open the entries of each list or table, by what introduces it. */
  readonly #entries = new Map<Passage | undefined, Record<Place, number>>();
  readonly #passages = new Map<Passage, Names>();
  readonly #lists = new Map<Passage | undefined, Names>();
  readonly #sections = new Map<Range, Names>();
  readonly #all = new Names();
  readonly #sources = new Names();
  readonly #atHome = new Set<string>();
  readonly #extensions = new Map<Range, Set<string>>();
  readonly #withPlainFolders = new Set<Passage>();

  add({ role, passage, text, shape, isPlain }: Mention, place: Place): void {
    if (role === "subject") cached(this.#entries, passage.parent, emptyList)[place]++;
    const verdict = place === "nowhere" ? "unreal" : "real";
    if (shape === "source") this.#sources[verdict].add(text);
    if (place === "nowhere" && (shape === "unclear" || /^(?:\.\.)?\//.test(text))) return;
    this.#all[verdict].add(text);
    cached(this.#passages, passage, () => new Names())[verdict].add(text);
    cached(this.#lists, listOf(passage), () => new Names())[verdict].add(text);
    cached(this.#sections, passage.section, () => new Names())[verdict].add(text);
    if (place === "nowhere") return;
    if (isPlain && shape === "folder") this.#withPlainFolders.add(passage);
    if (place === "home") this.#atHome.add(text);
    cached(this.#extensions, passage.section, () => new Set()).add(extensionOf(text));
  }

  /** The other paths in its paragraph, item or row, in its list or table, and in its section. */
  around(mention: Mention): Record<"passage" | "list" | "section", Tally> {
    const { passage } = mention;
    const tally = (names = new Names()) => names.beside(mention);
    return {
      passage: tally(this.#passages.get(passage)),
      list: tally(this.#lists.get(listOf(passage))),
      section: tally(this.#sections.get(passage.section)),
    };
  }

  /** Whether it has neighbours that exist, and no more that do not. */
  vouchesFor(mention: Mention): boolean {
    return Object.values(this.around(mention)).some(({ real, unreal }) => real >= Math.max(1, unreal));
  }

  /** Whether it is the odd one out among several close neighbours that exist. */
  singlesOut(mention: Mention): boolean {
    const { passage, list } = this.around(mention);
    return [passage, list].some(({ real, unreal }) => real >= MANY * Math.max(1, unreal));
  }

  /** Whether it is one entry in a list or table, half or more of which are paths that exist. */
  isListed(mention: Mention): boolean {
    const { home, elsewhere, nowhere } = this.#entriesWith(mention);
    return home + elsewhere >= Math.max(1, nowhere);
  }

  /** Whether it is the odd one out in a list or table of paths that start from the document's own folder. */
  isListedAtHome(mention: Mention): boolean {
    const { home, elsewhere } = this.#entriesWith(mention);
    return home >= 2 && elsewhere === 1;
  }

  #entriesWith({ role, passage }: Mention): Record<Place, number> {
    return (role === "subject" && this.#entries.get(passage.parent)) || emptyList();
  }

  /** Whether it is one of a row of folders in plain text, as in "(app/, admin/)", and another of them exists. */
  isBesideRealFolder({ passage }: Mention): boolean {
    return this.#withPlainFolders.has(passage);
  }

  /** Whether the document writes its paths from its own folder. */
  get isWrittenFromHome(): boolean {
    return this.#atHome.size >= 2;
  }

  /** Whether nearly all the source files that the document names exist. */
  get namesRealFiles(): boolean {
    const { real, unreal } = this.#sources;
    return real.size >= MANY * Math.max(1, unreal.size);
  }

  /** How many different paths it names that exist. */
  get found(): number {
    return this.#all.real.size;
  }

  /** Whether so few of its paths exist that it cannot be describing this repository. */
  get isPlainlyForeign(): boolean {
    return this.#all.unreal.size > MANY * Math.max(1, this.found);
  }

  /** Whether its section names a file of the same type that exists. */
  hasKin({ passage, text }: Mention): boolean {
    return this.#extensions.get(passage.section)?.has(extensionOf(text)) ?? false;
  }
}
