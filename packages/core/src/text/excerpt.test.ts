import fc from "fast-check";
import { excerpt } from "./excerpt.ts";
import { sourceFile } from "./source-file.ts";

const cause = { code: "test", message: "for a test" };
const text = fc.string({
  unit: fc.constantFrom("a", "b", "é", "語", "🚀", "\n", "\r\n", " "),
  maxLength: 30,
});
const fileOf = (path, content) => sourceFile(new TextEncoder().encode(content), path, path);

it("covers its files exactly and keeps text equal to its source, after any replacements", () => {
  const cut = fc.record({ from: fc.nat(), length: fc.nat(12), by: fc.constantFrom("", "[cut]") });
  fc.assert(
    fc.property(text, text, fc.array(cut, { maxLength: 5 }), (first, second, cuts) => {
      const sources = { "a.md": first, "b.md": second };
      let content = excerpt("# ", fileOf("a.md", first), "\n", fileOf("b.md", second));
      let expected = `# ${first}\n${second}`;
      for (const { from, length, by } of cuts) {
        const start = from % (expected.length + 1);
        const end = Math.min(start + length, expected.length);
        content = content.replace([{ range: [start, end], by, loss: "dropped", cause }]);
        expected = expected.slice(0, start) + by + expected.slice(end);
      }
      expect(content.text).toBe(expected);
      for (const [path, source] of Object.entries(sources)) {
        const own = content.pieces.filter((piece) => piece.source?.path === path);
        expect(own.map((piece) => source.slice(...piece.source.range)).join("")).toBe(source);
        const kept = own.filter(({ fate }) => fate === "kept");
        expect(kept.map((piece) => piece.text)).toEqual(
          kept.map((piece) => source.slice(...piece.source.range)),
        );
      }
    }),
    { seed: 11, numRuns: 300 },
  );
});

it("measures as the platform does, and never cuts inside a character", () => {
  fc.assert(
    fc.property(text, text, fc.nat(80), (first, second, count) => {
      const content = excerpt(fileOf("a.md", first), second);
      const sizes = {
        "utf8-bytes": (part) => Buffer.byteLength(part),
        "code-points": (part) => Array.from(part).length,
      };
      for (const [unit, sizeOf] of Object.entries(sizes)) {
        expect(content.size(unit)).toBe(sizeOf(content.text));
        const characters = Array.from(content.text);
        while (sizeOf(characters.join("")) > count) characters.pop();
        expect(content.offset(count, unit)).toBe(characters.join("").length);
      }
    }),
    { seed: 12 },
  );
});

it("locates a range across files, passing over added text", () => {
  expect(excerpt(fileOf("a.md", "one"), " + ", fileOf("b.md", "two")).locate([1, 8])).toEqual([
    { path: "a.md", range: [1, 3] },
    { path: "b.md", range: [0, 2] },
  ]);
});

it("refuses replacements that overlap", () => {
  const cuts = [
    [0, 3],
    [2, 4],
  ].map((range) => ({ range, loss: "dropped", cause }));
  expect(() => excerpt("abcdef").replace(cuts)).toThrow("out of order");
});
