// Decodes the tree that satteri's binary returns. Its own reader takes twice the time and a third more memory,
// which decides a large run. The layout belongs to the pinned version, and a test compares the two readers.
import type { AlignType, Nodes, ReferenceType, Root } from "mdast";

type Position = NonNullable<Nodes["position"]>;
type Point = Position["start"];

const FORMAT_VERSION = 1;
/** Places in the header and in a node's record, in 32-bit words. */
const HEADER = {
  version: 2,
  nodeSize: 4,
  nodeCount: 5,
  nodes: 6,
  children: 8,
  data: 10,
  poolSize: 11,
  pool: 12,
};
const NODE = { type: 1, start: 3, end: 4, startLine: 5, endLine: 7, children: 9, childCount: 10, data: 11 };

const ALIGNS: AlignType[] = [null, "left", "right", "center"];
const REFERENCES: ReferenceType[] = ["shortcut", "collapsed", "full"];

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

class Wire {
  readonly #bytes: Uint8Array;
  readonly #words: Uint32Array;
  readonly #source: string;
  /** Strings that are not in the source as they stand. Their offsets go on from its end. */
  readonly #extra: string;
  /** Neighbours meet at a point, and share its object. */
  readonly #points: (Point | undefined)[];

  constructor(wire: Uint8Array, source: string) {
    this.#bytes = wire.byteOffset % 4 === 0 ? wire : new Uint8Array(wire);
    this.#words = new Uint32Array(this.#bytes.buffer, this.#bytes.byteOffset, wire.length >> 2);
    if (this.#word(HEADER.version) !== FORMAT_VERSION)
      throw new Error("the native parser has another version");
    const pool = this.#word(HEADER.pool);
    const extra = wire.subarray(pool + Buffer.byteLength(source), pool + this.#word(HEADER.poolSize));
    this.#source = source;
    this.#extra = decoder.decode(extra);
    // oxlint-disable-next-line unicorn/no-new-array
    this.#points = new Array(source.length + 1);
  }

  #word(index: number): number {
    return this.#words[index] as number;
  }

  #byte(word: number, offset: number): number {
    return this.#bytes[word * 4 + offset] as number;
  }

  #string(word: number): string {
    const start = this.#words[word] as number;
    const length = this.#words[word + 1] as number;
    const past = start - this.#source.length;
    return past < 0 ? this.#source.slice(start, start + length) : this.#extra.slice(past, past + length);
  }

  #point(offsetWord: number, lineWord: number): Point {
    const words = this.#words;
    const offset = words[offsetWord] as number;
    return (this.#points[offset] ??= {
      line: words[lineWord] as number,
      column: words[lineWord + 1] as number,
      offset,
    });
  }

  /** The node of a record, with `children` left to be filled. `at` is where its own fields start. */
  #node(code: number, at: number, position: Position, children: never[]): Nodes {
    switch (code) {
      case 10:
        return { type: "text", value: this.#string(at), position };
      case 13:
        return { type: "inlineCode", value: this.#string(at), position };
      case 7:
        return { type: "html", value: this.#string(at), position };
      case 25:
        return { type: "yaml", value: this.#string(at), position };
      case 0:
        return { type: "root", children, position };
      case 1:
        return { type: "paragraph", children, position };
      case 4:
        return { type: "blockquote", children, position };
      case 11:
        return { type: "emphasis", children, position };
      case 12:
        return { type: "strong", children, position };
      case 22:
        return { type: "tableRow", children, position };
      case 23:
        return { type: "tableCell", children, position };
      case 3:
        return { type: "thematicBreak", position };
      case 14:
        return { type: "break", position };
      case 2:
        return { type: "heading", depth: this.#byte(at, 0) as 1, children, position };
      case 6:
        return { type: "listItem", spread: this.#byte(at, 1) !== 0, checked: null, children, position };
      case 5: {
        const ordered = this.#byte(at, 4) !== 0;
        const start = ordered ? this.#word(at) : null;
        return { type: "list", ordered, start, spread: this.#byte(at, 5) !== 0, children, position };
      }
      case 21: {
        const align = Array.from(
          { length: this.#word(at) },
          (_, column) => ALIGNS[this.#byte(at + 1, column)] ?? null,
        );
        return { type: "table", align, children, position };
      }
      case 8:
        return {
          type: "code",
          lang: this.#string(at) || null,
          meta: this.#string(at + 2) || null,
          value: this.#string(at + 4),
          position,
        };
      case 15:
        return {
          type: "link",
          url: this.#string(at),
          title: this.#string(at + 2) || null,
          children,
          position,
        };
      case 16:
        return {
          type: "image",
          url: this.#string(at),
          alt: this.#string(at + 2),
          title: this.#string(at + 4) || null,
          position,
        };
      case 9:
        return {
          type: "definition",
          url: this.#string(at),
          title: this.#string(at + 2) || null,
          identifier: this.#string(at + 4),
          label: this.#string(at + 6),
          position,
        };
      case 17:
        return { type: "linkReference", ...this.#reference(at), children, position };
      case 18:
        return { type: "imageReference", ...this.#reference(at), alt: this.#string(at + 5), position };
      default:
        throw new Error(`the native parser gave a node of the unknown type ${code}`);
    }
  }

  #reference(at: number) {
    const referenceType = REFERENCES[this.#byte(at + 4, 0)] ?? "shortcut";
    return { identifier: this.#string(at), label: this.#string(at + 2), referenceType };
  }

  tree(): Root {
    const words = this.#words;
    const [records, size, data, childIds] = [HEADER.nodes, HEADER.nodeSize, HEADER.data, HEADER.children].map(
      (field) => this.#word(field) >> 2,
    ) as [number, number, number, number];
    // The lists of children that are still to be filled, and where the ids of each are.
    const lists: Nodes[][] = [];
    const firstIds: number[] = [];
    const build = (id: number): Nodes => {
      const record = records + id * size;
      const count = words[record + NODE.childCount] as number;
      // oxlint-disable-next-line unicorn/no-new-array
      const children = new Array<never>(count);
      if (count > 0) {
        lists.push(children);
        firstIds.push(childIds + (words[record + NODE.children] as number));
      }
      const start = this.#point(record + NODE.start, record + NODE.startLine);
      const position = { start, end: this.#point(record + NODE.end, record + NODE.endLine) };
      const fields = data + ((words[record + NODE.data] as number) >> 2);
      return this.#node((words[record + NODE.type] as number) & 0xff, fields, position, children);
    };
    const root = build(0) as Root;
    for (let list; (list = lists.pop());) {
      const first = firstIds.pop() as number;
      for (let index = 0; index < list.length; index++) list[index] = build(words[first + index] as number);
    }
    return root;
  }
}

export const treeFromWire = (wire: Uint8Array, source: string): Root => new Wire(wire, source).tree();
