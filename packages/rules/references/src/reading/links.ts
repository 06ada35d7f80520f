import type { Document } from "@loadlint/core";
import { memoize, wordSet } from "@loadlint/kit";
import { type LinkNode, partsOf, type Passage, rangeOf, type Snippet } from "./passages.ts";

/** A link into the repository. `text` is its source. */
export interface LocalLink extends Snippet {
  /** Decoded. Empty for a link within the file. */
  path: string;
  anchor: string;
  /** Whether it starts from the project and not from the file, as an editor's `mdc:` link does. */
  isFromProject: boolean;
  /** The path as written, where it can be told. */
  written: Snippet | undefined;
  passage: Passage;
}

const STAND_INS = wordSet("url uri link href path file target src image address todo tbd");
const HTML_TARGET = /<(?:a|img|source|video)\s[^<>]{0,500}?\b(?:href|src)=["']([^"'<>]{1,500})["']/dgi;

/** The relative links, images and definitions of a document. */
export const linksOf = memoize((document: Document): LocalLink[] =>
  partsOf(document).links.flatMap((link) =>
    targetsOf(document.text, link).flatMap(({ url, source }) => {
      const [, scheme, rawPath = "", anchor = ""] = /^(mdc:)?([^#?]*)[^#]*#?(.*)$/s.exec(url) ?? [];
      const bare = rawPath.replace(/(?<=\.\w{1,10}):\d[\d:-]*$/, "");
      const path = decode(bare);
      if (!isLocal(path) || (path === "" && anchor === "")) return [];
      const opening =
        source.text.startsWith("[") || source.text.startsWith("![") ? targetStart(source.text) : 0;
      const offset = source.text.indexOf(bare, opening);
      const written = bare && offset >= 0 ? { text: bare, start: source.start + offset } : undefined;
      const isFromProject = scheme !== undefined;
      return [{ ...source, path, anchor: decode(anchor), isFromProject, written, passage: link.passage }];
    }),
  ),
);

const targetStart = (source: string): number => Math.max(source.lastIndexOf("]("), source.indexOf("]:"));

function targetsOf(text: string, { node }: LinkNode): { url: string; source: Snippet }[] {
  const [start, end] = rangeOf(node);
  const source = text.slice(start, end);
  // A footnote, or a line such as `[Note]: important`, parses as a definition.
  if (node.type === "definition" && (node.identifier.startsWith("^") || !/[/#]|\.\w/.test(node.url)))
    return [];
  if (node.type !== "html") return [{ url: node.url, source: { text: source, start } }];
  // Markup inside a component is a sample of a site's pages: nothing that shows this file could render it.
  if (/<!--|<[A-Z][a-z]/.test(source)) return [];
  return Array.from(source.matchAll(HTML_TARGET), ({ 1: url = "", indices }) => ({
    url,
    source: { text: url, start: start + (indices?.[1]?.[0] ?? 0) },
  }));
}

function isLocal(path: string): boolean {
  const isElsewhere = /^(?:\/\/|~|www\.|[\w.-]{1,100}\.(?:com|org|net|io|dev|ai)(?:\/|$))|[:\\]/.test(path);
  const isTemplate =
    /[{}<>$*|…]|\.\.\.|^[A-Z]+_(?:URL|LINK)$/.test(path) || STAND_INS.has(path.toLowerCase());
  return path.length < 500 && !isElsewhere && !isTemplate;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
