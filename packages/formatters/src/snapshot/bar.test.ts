import fc from "fast-check";
import { colorsFor } from "../terminal/layout.ts";
import { bar } from "./bar.ts";

test("a bar has one width, and shows every loss however small", () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 90_000 }), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(lengths, fc.integer({ min: 1, max: 90_000 }), (sizes, used) => {
      const stretches = sizes.map((size, index) => ({
        fate: index % 2 ? "dropped" : "kept",
        range: [0, size],
      }));
      const picture = bar(stretches, { used, limit: 20_000 }, colorsFor(false));
      expect(picture).toHaveLength(24);
      expect(picture.match(/█+|░+/g)).toHaveLength(sizes.length);
    }),
    { seed: 11 },
  );
});
