import type { Document, Range } from "@loadlint/core";
import { addTo } from "@loadlint/kit";
import { endOf, nodesOf, startOf } from "./nodes.ts";

const TAG = /<(\/?)([a-z][\w-]*)(?:\s[^<>]*)?>/gi;
/** Markdown takes no tag with an underscore for HTML, but prompts are full of them. */
const PROMPT_TAG = /^<(\/?)([a-z\d]+_[\w-]*)>$/gim;

/** The offsets of each tag and of the one that closes it. */
export function tagPairs({ tree, text }: Document): Range[] {
  const open = new Map<string, number[]>();
  const pairs: Range[] = [];
  for (const node of nodesOf(tree, "html", "text")) {
    const source = text.slice(startOf(node), endOf(node));
    for (const { 1: closes, 2: name = "", index } of source.matchAll(
      node.type === "html" ? TAG : PROMPT_TAG,
    )) {
      const start = closes ? open.get(name)?.pop() : undefined;
      if (start !== undefined) pairs.push([start, startOf(node) + index]);
      else if (!closes) addTo(open, name, startOf(node) + index);
    }
  }
  return pairs;
}

const VERBATIM_TAG = /^\s*<(pre|script|style|textarea)\b/i;

function isUnclosed(source: string, type: string): boolean {
  if (type === "html") {
    const closer = /^\s*<!--/.test(source)
      ? "-->"
      : source.replace(VERBATIM_TAG, "</$1>").match(/^<\/\w+>/)?.[0];
    return closer !== undefined && !source.toLowerCase().includes(closer.toLowerCase());
  }
  const fence = type === "code" ? /^(?:`{3,}|~{3,})/.exec(source)?.[0] : undefined;
  const lines = source.trimEnd().split(/\r\n|\n|\r/);
  const last = lines.at(-1) ?? "";
  return (
    fence !== undefined && !(lines.length > 1 && /^ {0,3}[`~]+$/.test(last) && last.trim().startsWith(fence))
  );
}

/** The offset of a last code block or comment that is never closed, and so would swallow any text after it. */
export function unclosedEnd({ tree, text }: Document): number[] {
  const node = tree.children.at(-1);
  return node && isUnclosed(text.slice(startOf(node), endOf(node)), node.type) ? [startOf(node)] : [];
}
