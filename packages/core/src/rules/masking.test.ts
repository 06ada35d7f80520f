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
