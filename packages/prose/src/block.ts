import type { Document, Range, Span } from "@loadlint/core";
import type { ListItem } from "mdast";
import { type Inline, locate, readInline } from "./inline.ts";
import { isEnglish } from "./language.ts";
import { mask } from "./mask.ts";
import { BlockSentence } from "./sentence.ts";
import { splitSentences } from "./split.ts";
import type { Block, Section, Sentence } from "./types.ts";

const unwrap = (text: string): string => text.replace(/[\r\n]/g, " ");

export class TextBlock implements Block {
  readonly kind: Block["kind"];
  readonly node: Block["node"];
  readonly section: Section;
  readonly text: string;
  readonly plain: string;
  readonly children: Block[] = [];
  item: ListItem | undefined;
  parent: Block | undefined;
  column: Block | undefined;
  unit: readonly Block[] = [this];
  introducesCode = false;
  readonly #document: Document;
  readonly #inline: Inline;
  readonly #wrappedPlain: string;
  #sentences: readonly Sentence[] | undefined;
  #english: boolean | undefined;

  constructor(document: Document, section: Section, kind: Block["kind"], node: Block["node"]) {
    const inline = readInline(node.children);
    const wrapped = inline.text.includes("\n") || inline.text.includes("\r");
    this.kind = kind;
    this.node = node;
    this.section = section;
    this.#document = document;
    this.#inline = inline;
    this.#wrappedPlain = mask(inline.text, inline.code, inline.links);
    this.text = wrapped ? unwrap(inline.text) : inline.text;
    this.plain = wrapped ? unwrap(this.#wrappedPlain) : this.#wrappedPlain;
  }

  get code(): readonly Range[] {
    return this.#inline.code;
  }

  get bold(): readonly Range[] {
    return this.#inline.bold;
  }

  get english(): boolean {
    return (this.#english ??= isEnglish(this.plain));
  }

  get sentences(): readonly Sentence[] {
    return (this.#sentences ??= splitSentences(this.#inline.text, this.#wrappedPlain).map(
      (range, index) => new BlockSentence(this, index, range),
    ));
  }

  span(range: Range = [0, this.text.length]): Span {
    if (this.#inline.leaves.length === 0) return this.#document.span(this.node);
    return locate(this.#document, this.#inline, range);
  }
}
