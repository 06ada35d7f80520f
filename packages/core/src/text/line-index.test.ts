import fc from "fast-check";
import { LineIndex } from "./line-index.ts";

it("counts lines of any ending, UTF-16 columns, and no column for a byte order mark", () => {
  const part = fc.string({ unit: fc.constantFrom("a", "🚀", "\n", "\r\n", "\ra"), maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom("", "\uFEFF"), part, part, (mark, before, after) => {
      const lines = before.split(/\r\n|\r|\n/);
      expect(new LineIndex(mark + before + after).position(mark.length + before.length)).toEqual({
        line: lines.length,
        column: lines.at(-1).length + 1,
      });
    }),
    { seed: 13 },
  );
});
