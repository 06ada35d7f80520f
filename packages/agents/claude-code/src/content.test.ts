import fc from "fast-check";
import { expect, it } from "vitest";
import { loaderOf, named } from "../../shared/load.fixture.ts";
import plugin from "./index.ts";

const load = loaderOf(plugin);

const bodyOf = async (source) =>
  (await load({ "CLAUDE.md": source })).text.replace(/^Contents of .*\n\n/, "");

it.each([
  ["a\n\n<!-- one\n\ntwo -->\n\nb", "a\n\nb"],
  ["<!-- c --> stays", "stays"],
  ["a\n<!-- c -->\nb", "a\nb"],
  ["<!-- X:START -->\nkept\n<!-- X:END -->\n", "kept"],
  ["---\nJust prose: [\n---\nbody", "body"],
  ["---\npaths: src\n---\nbody", "body"],
  ["\uFEFF---\r\na: 1\r\n---\r\none\r\ntwo\r\n", "one\r\ntwo"],
])("sends %j as %j", async (source, body) => {
  expect(await bodyOf(source)).toBe(body);
});

it.each([
  "a <!-- c --> b",
  "```\n<!-- c -->\n```",
  "- a\n  <!-- c -->",
  "> <!-- c -->",
  "<div>\n<!-- c -->\n</div>",
  "<!-- open\n\nrest",
  "---\nnever closed",
])("keeps all of %j", async (source) => {
  expect(await bodyOf(source)).toBe(source);
});

it("reads Markdown that is past the parser's limits line by line", async () => {
  const source = `${">".repeat(60)} a\n\n<!-- gone @b.md -->\n\n@a.md \`x @b.md\`\n\n\`\`\`\n@b.md\n\`\`\``;
  const { text, startup, notes } = await load({ "CLAUDE.md": source, ...named("a.md", "b.md") });
  expect(startup).toEqual(["CLAUDE.md", "a.md"]);
  expect(text).not.toContain("gone");
  expect(notes).toContain("may be inexact");
});

it("accounts for every character and places every import, whatever the text", async () => {
  const marks = [
    "@",
    "@a.md",
    "@CLAUDE.md",
    "<!--",
    "-->",
    "<div>",
    "---",
    "`",
    "```",
    "**",
    "[",
    "](x)",
    "\\",
    "#",
    ".",
  ];
  const fillers = [
    " ",
    "\t",
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    "> ",
    "- ",
    "|",
    "\uFEFF",
    "\0",
    "🎉",
    "x",
    ">".repeat(60),
  ];
  const soup = fc
    .array(fc.constantFrom(...marks, ...fillers), { size: "medium" })
    .map((parts) => parts.join(""));
  const property = fc.asyncProperty(soup, soup, async (top, imported) => {
    const files = { "CLAUDE.md": top, "a.md": imported };
    const { imports, text } = await load(files);
    for (const { at, specifier } of imports) {
      expect(files[at.path].slice(...at.range).replaceAll("\\ ", " ")).toBe(`@${specifier}`);
    }
    expect(text.split("Contents of /repo/a.md").length).toBeLessThanOrEqual(2);
  });
  await fc.assert(property, { seed: 7, numRuns: 400 });
});
