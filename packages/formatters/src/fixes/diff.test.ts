import { applyPatch } from "diff";
import fc from "fast-check";
import { formatDiff } from "./diff.ts";

const diffOf = (path, before, after, color = false) =>
  formatDiff([{ path, before: before === null ? null : Buffer.from(before), after }], {
    color,
    mask: (text) => text,
  });

test("is a unified diff", async () => {
  expect(await diffOf("AGENTS.md", "a\nb\n", "a\nc\n")).toBe(
    "--- a/AGENTS.md\n+++ b/AGENTS.md\n@@ -1,2 +1,2 @@\n a\n-b\n+c\n",
  );
});

test("a new file comes from /dev/null", async () => {
  expect(await diffOf("web/AGENTS.md", null, "a\n")).toBe(
    "--- /dev/null\n+++ b/web/AGENTS.md\n@@ -0,0 +1,1 @@\n+a\n",
  );
});

test("quotes a name as git does", async () => {
  expect(await diffOf('a "é"/AGENTS.md', null, "a\n")).toContain('+++ "b/a \\042\\303\\251\\042/AGENTS.md"');
});

test("in colour, shows an invisible character that is removed", async () => {
  expect(await diffOf("AGENTS.md", "a\u200Bb\n", "ab\n", true)).toContain("-a<U+200B>b");
});

test("says when only the encoding changes", async () => {
  const wide = Buffer.from("\uFEFFa\n", "utf16le");
  expect(await diffOf("AGENTS.md", wide, "a\n")).toBe("# AGENTS.md is rewritten from UTF-16 to UTF-8\n");
});

test("applied to the old text, it gives the new", async () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "b", "\n", "\r\n", "🚚", "\t", "\u200B", "\uFEFF", "-"),
  });
  await fc.assert(
    fc.asyncProperty(text, text, async (before, after) => {
      fc.pre(before !== after);
      const patch = await diffOf("AGENTS.md", before, after);
      expect(applyPatch(before, patch, { autoConvertLineEndings: false })).toBe(after);
    }),
    { seed: 7, numRuns: 200 },
  );
});
