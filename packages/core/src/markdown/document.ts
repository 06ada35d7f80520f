import type { Nodes, Root } from "mdast";
import { lineIndexOf } from "../text/line-index.ts";
import type { Position, SourceFile, Span } from "../text/types.ts";
import { limitPassedBy } from "./limits.ts";
import { proseOf } from "./prose.ts";
import type { Document, Parse, Prose } from "./types.ts";
import { endOf, startOf, walkTree } from "./walk.ts";

function parseKeepingOffsets(text: string, parse: Parse): Root | undefined {
  if (!text.startsWith("\uFEFF")) return parse(text);
  // A parser skips a byte order mark without counting it. A second one must not be skipped too.
  const tree = parse(text.slice(1).replace(/^\uFEFF/, "\u2060"));
  if (!tree) return undefined;
  walkTree(tree, (node) => {
    if (!node.position) return;
    const { start, end } = node.position;
    node.position = {
      start: { ...start, offset: startOf(node) + 1 },
      end: { ...end, offset: endOf(node) + 1 },
    };
  });
  return tree;
}

export class MarkdownDocument implements Document {
  readonly path: string;
  readonly text: string;
  refusal: string | undefined;
  readonly #file: SourceFile;
  readonly #parse: Parse;
  #tree: Root | undefined;

  constructor(file: SourceFile, parse: Parse) {
    this.path = file.path;
    this.text = file.text;
    this.refusal = limitPassedBy(file.text);
    this.#file = file;
    this.#parse = parse;
  }

  get tree(): Root {
    if (this.#tree) return this.#tree;
    const tree = this.refusal ? undefined : parseKeepingOffsets(this.text, this.#parse);
    if (!tree) this.refusal ??= "is past the time limit for parsing Markdown";
    return (this.#tree = tree ?? { type: "root", children: [] });
  }

  span(node: Nodes): Span {
    return { path: this.path, range: [startOf(node), endOf(node)] };
  }

  prose(node: Nodes): Prose {
    return proseOf(node, this.path, this.text);
  }

  position(offset: number): Position {
    return lineIndexOf(this.#file).position(offset);
  }
}
