import type { Document } from "@loadlint/core";
import { memoize } from "@loadlint/kit";
import GithubSlugger from "github-slugger";
import type { Nodes } from "mdast";
import { toString } from "mdast-util-to-string";

/** Anchors that GitHub gives every file: its top, lines, footnotes and text fragments. A number is an issue. */
const BUILT_IN = /^(?:top$|readme$|\d+$|l\d[\dlc-]*$|fn(?:ref)?-|:~:)/;

const anchorsOf = memoize((document: Document): Set<string> => {
  const anchors = new Set<string>();
  const slugger = new GithubSlugger();
  const visit = (node: Nodes): void => {
    if (node.type === "heading") {
      const title = toString(node, { includeHtml: false, includeImageAlt: false });
      anchors.add(slugger.slug(title));
      // Site generators let a heading choose its anchor.
      for (const [, id = ""] of title.matchAll(/\{ ?#([\w-]+) ?\}/g)) anchors.add(id.toLowerCase());
    } else if (node.type === "html") {
      for (const [, id = ""] of node.value.matchAll(/\b(?:id|name) ?= ?["']?([^\s"'<>]+)/gi)) {
        anchors.add(id.toLowerCase());
      }
      for (const [, title = ""] of node.value.matchAll(/<h[1-6][^<>]{0,200}>(.{0,500}?)<\/h[1-6]>/gis)) {
        anchors.add(slugger.slug(title.replace(/<[^<>]*>/g, "").trim()));
      }
    }
    if ("children" in node) node.children.forEach(visit);
  };
  visit(document.tree);
  return anchors;
});

const lettersOf = (anchor: string): string => anchor.replace(/[-_.]/g, "");
const looseAnchorsOf = memoize((document: Document) => new Set([...anchorsOf(document)].map(lettersOf)));

/** Whether a site generator may make the anchor: each treats punctuation in its own way, and some add symbols. */
export const mayBeSitesAnchor = (document: Document, anchor: string): boolean =>
  /\w\.\w/.test(anchor) || looseAnchorsOf(document).has(lettersOf(anchor.toLowerCase()));

/** Whether an anchor is known to lead nowhere in a document. */
export function lacksAnchor(document: Document, anchor: string): boolean {
  const id = anchor.toLowerCase().replace(/^user-content-/, "");
  if (id === "" || BUILT_IN.test(id) || /[{}<>$=]/.test(id)) return false;
  return document.text.trim() !== "" && !anchorsOf(document).has(id) && document.refusal === undefined;
}
