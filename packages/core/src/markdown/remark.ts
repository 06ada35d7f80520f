import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkFrontmatter from "remark-frontmatter";
import remarkParse from "remark-parse";
import { unified } from "unified";
import type { Parse } from "./types.ts";

// Tables alone: all of remark-gfm halves the speed and can make nodes that have no position.
const processor = unified()
  .data({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] })
  .use(remarkParse)
  .use(remarkFrontmatter)
  .freeze();

export const parseWithRemark: Parse = (markdown) => processor.parse(markdown);
