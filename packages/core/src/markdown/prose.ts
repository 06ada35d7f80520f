import type { Nodes } from "mdast";
import { lastAtOrBefore } from "../text/search.ts";
import type { Range } from "../text/types.ts";
import type { Prose } from "./types.ts";
import { endOf, startOf, walkTree } from "./walk.ts";

interface Segment {
  value: string;
  node: Nodes;
  /** The source range of each unit of `value`, worked out on first use. */
  sources?: Range[];
}

const ENTITY = /&(?:#\d{1,7}|#[Xx][\dA-Fa-f]{1,6}|[A-Za-z][A-Za-z\d]{1,31});/y;
const ESCAPE = /\\[!-/:-@[-`{-~]/y;

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

/** Whether the parser can turn this source character into that decoded one. */
const becomes = (source: string | undefined, decoded: string | undefined): boolean =>
  source === decoded || (source === "\r" && decoded === "\n") || (source === "\0" && decoded === "\uFFFD");

/** Lines a decoded value up with its source, passing over quote prefixes, indentation and backticks. */
function align({ value, node }: Segment, text: string): Range[] {
  const isCode = node.type === "inlineCode";
  const end = endOf(node);
  const sources: Range[] = [];
  let offset = startOf(node) + (node.type.startsWith("image") ? 2 : 0);
  if (isCode) while (text[offset] === "`") offset++;

  while (sources.length < value.length && offset < end) {
    const index = sources.length;
    const entity = isCode ? undefined : matchAt(ENTITY, text, offset);
    const escape = isCode ? undefined : matchAt(ESCAPE, text, offset);
    const isDecoded = entity === "&amp;" || (entity !== undefined && !value.startsWith(entity, index));
    const length = isDecoded ? entity.length : escape || text.startsWith("\r\n", offset) ? 2 : 1;
    if (isDecoded || becomes(escape?.[1] ?? text[offset], value[index])) {
      const units = isDecoded && (value.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
      for (let unit = 0; unit < units; unit++) sources.push([offset, offset + length]);
    }
    offset += length;
  }
  return sources;
}

function valueOf(node: Nodes): string | undefined {
  if (node.type === "text" || node.type === "inlineCode") return node.value;
  if (node.type === "image" || node.type === "imageReference") return node.alt ?? undefined;
  return node.type === "break" ? "\n" : undefined;
}

export function proseOf(top: Nodes, path: string, source: string): Prose {
  const segments: Segment[] = [];
  const starts: number[] = [];
  let text = "";
  walkTree(top, (node) => {
    const startsBlock = node.type === "paragraph" || node.type === "heading" || node.type === "tableCell";
    if (startsBlock && text !== "") text += "\n";
    let value = valueOf(node);
    if (!value) return;
    if (value.includes("\r")) value = value.replace(/\r\n?/g, "\n");
    segments.push({ value, node });
    starts.push(text.length);
    text += value;
  });

  function sourceOf(offset: number): Range {
    const index = lastAtOrBefore(starts, offset);
    const segment = segments[index];
    if (!segment) return [startOf(top), startOf(top)];
    const within = offset - (starts[index] ?? 0);
    const start = startOf(segment.node);
    const end = endOf(segment.node);
    if (within >= segment.value.length) return [end, end];
    if (end - start === segment.value.length) return [start + within, start + within + 1];
    return (segment.sources ??= align(segment, source))[within] ?? [end, end];
  }

  return {
    text,
    locate([start, end]) {
      const [from] = sourceOf(start);
      return { path, range: [from, end > start ? sourceOf(end - 1)[1] : from] };
    },
  };
}
