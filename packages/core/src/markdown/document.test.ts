import fc from "fast-check";
import { sourceFile } from "../text/source-file.ts";
import { MarkdownDocument } from "./document.ts";
import { parseWithRemark } from "./remark.ts";

const documentOf = (text) =>
  new MarkdownDocument(sourceFile(new TextEncoder().encode(text), "a.md", "a.md"), parseWithRemark);

it("maps a word of the prose back to its source through any markup before it", () => {
  const noise = fc.constantFrom(
    "plain",
    "\\*",
    "&amp;",
    "&#x1F680;",
    "&nosuch;",
    "🚀",
    "`code`",
    "**bold**",
    "[link](x)",
    "![alt](x)",
    "<b>",
    "wrapped\n>",
  );
  fc.assert(
    fc.property(
      fc.array(noise, { maxLength: 8 }),
      fc.constantFrom("\n", "\r\n"),
      fc.constantFrom("", "\uFEFF"),
      (words, lineEnd, mark) => {
        const text = `${mark}> Start ${words.join(" ")} needle end\n`.replaceAll("\n", lineEnd);
        const document = documentOf(text);
        const prose = document.prose(document.tree);
        const start = prose.text.indexOf("needle");
        expect(text.slice(...prose.locate([start, start + 6]).range)).toBe("needle");
      },
    ),
    { seed: 14, numRuns: 200 },
  );
});

it("reads front matter and tables, behind a byte order mark too", () => {
  const document = documentOf("\uFEFF---\na: 1\n---\n\n| a |\n| - |\n");
  expect(document.tree.children.map(({ type }) => type)).toEqual(["yaml", "table"]);
  expect(document.span(document.tree.children[0]).range).toEqual([1, 13]);
});

it.each([
  ["x".repeat(500_001), "size limit"],
  [`${"> ".repeat(51)}a`, "nesting limit"],
  ["a* ".repeat(2001), "inline markup limit"],
  ["a <?".repeat(300), "inline markup limit"],
  [`\`\`\`\n${"a* ".repeat(2001)}\n\`\`\`\n`, undefined],
  ["<!-- A note. -->\n".repeat(300), undefined],
  ["[name]: target\n".repeat(1500), undefined],
  ["- **Bold** and [linked](x).\n".repeat(1500), undefined],
])("names the limit that a text is past (%#)", (text, limit) => {
  expect(documentOf(text).refusal?.replace(/^is past the (?:Markdown )?| of .*/g, "")).toBe(limit);
});
