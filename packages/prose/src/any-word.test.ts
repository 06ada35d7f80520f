import fc from "fast-check";
import { expect, it } from "vitest";
import { anyWord } from "./index.ts";

it.each([
  ["i", true],
  ["so i'm told", true],
  ["no apologies", true],
  ["an easy-going tone", true],
  ["(be)", true],
  ["bee", false],
  ["maybe", false],
  ["unapologetic", false],
  ["easy", false],
  ["", false],
])("tests %j", (text, expected) => {
  expect(anyWord("i be apolog* easy-going")(text)).toBe(expected);
});

it("agrees with a pattern for the same words", () => {
  const hasWord = anyWord("a ab abz zab* bbbb");
  const pattern = /\b(?:(?:a|ab|abz|bbbb)\b|zab)/;
  const texts = fc.string({ unit: fc.constantFrom("a", "b", "z", " ", "`", "{", "😀"), maxLength: 12 });
  fc.assert(
    fc.property(texts, (text) => hasWord(text) === pattern.test(text)),
    { seed: 3, numRuns: 3000 },
  );
});
