import fc from "fast-check";
import { Masker } from "./masking.ts";

const [before, secret, after] = ["deploy with the key_", "Q7ZK2MW9XB4TN8RD", " and then log out"];
const text = before + secret + after;
const findSecrets = (source) => (source === text ? [[before.length, before.length + secret.length]] : []);
const mask = new Masker([{ findSecrets }]).forQuotesFrom([{ text }]);

it("masks all of a secret, and nothing else, wherever a quotation is cut", () => {
  const masked = before + "*".repeat(secret.length) + after;
  fc.assert(
    fc.property(fc.nat(text.length - 8), fc.integer({ min: 8, max: text.length }), (start, length) => {
      expect(mask(`"${text.substr(start, length)}…"`)).toBe(`"${masked.substr(start, length)}…"`);
    }),
    { seed: 1 },
  );
});

it("masks whatever looks random where there are too many secrets to remember", () => {
  const keys = Array.from(
    { length: 20_000 },
    (_, index) => `k${((index + 1) ** 3).toString(36).padEnd(15, "Q7")}`,
  );
  const ranges = keys.map((_, index) => [index * 17, index * 17 + 16]);
  const many = keys.join(" ");
  const masker = new Masker([{ findSecrets: (source) => (source === many ? ranges : []) }]);
  expect(masker.forQuotesFrom([{ text: many }])(`Use ${keys.at(-1).slice(0, 12)}…`)).toBe(
    "Use ************…",
  );
});
