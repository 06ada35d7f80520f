import fc from "fast-check";
import { rangeMover } from "./moved-ranges.ts";

const OPTIONS = { seed: 6, numRuns: 300 };
const text = fc.string({ unit: fc.constantFrom("a", "b", "\n", "🚀") });

it("follows text that lies before or after an edit", () => {
  fc.assert(
    fc.property(text, text, text, (rest, old, typed) => {
      const [before, after] = [old, typed].map((middle) => `FIRST ${rest}${middle} LAST`);
      const move = rangeMover(before, after);
      expect(after.slice(...move([0, 5]))).toBe("FIRST");
      expect(after.slice(...move([before.length - 4, before.length]))).toBe("LAST");
    }),
    OPTIONS,
  );
});

it("gives a range in order and within the new text", () => {
  fc.assert(
    fc.property(text, text, fc.nat(), fc.nat(), (before, after, one, other) => {
      const range = [one, other].map((offset) => offset % (before.length + 1)).sort((a, b) => a - b);
      const bounds = [0, ...rangeMover(before, after)(range), after.length];
      expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
    }),
    OPTIONS,
  );
});
