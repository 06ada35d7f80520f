import fc from "fast-check";
import { alignColumns, widthOf, wrap } from "./layout.ts";
import { printable, printableJson } from "./printable.ts";

const anyText = fc.string({ unit: "binary" });

test("printable text holds no control or bidi character", () => {
  fc.assert(
    fc.property(anyText, (text) => !/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(printable(text))),
    { seed: 3 },
  );
});

test("printable leaves ordinary text in any script", () => {
  expect(printable("Größe 倉庫 🚚 ⚠️ مرفأ")).toBe("Größe 倉庫 🚚 ⚠️ مرفأ");
});

test("printable JSON parses to the same value", () => {
  fc.assert(
    fc.property(anyText, (text) => JSON.parse(printableJson({ text })).text === text),
    { seed: 5 },
  );
});

test("wrapping loses no word, and only a single word overflows", () => {
  fc.assert(
    fc.property(fc.lorem({ maxCount: 40 }), fc.integer({ min: 4, max: 60 }), (text, width) => {
      const lines = wrap(text, width);
      expect(lines.join(" ")).toBe(text);
      expect(lines.filter((line) => widthOf(line) > width && line.includes(" "))).toEqual([]);
    }),
    { seed: 9 },
  );
});

test("columns line up across wide characters and colour", () => {
  const rows = [
    ["倉庫", "a"],
    ["\u001B[31mx\u001B[39m", "b"],
  ];
  expect(alignColumns(rows)).toEqual(["倉庫  a", "\u001B[31mx\u001B[39m     b"]);
});
