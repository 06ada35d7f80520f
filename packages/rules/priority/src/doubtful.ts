import * as z from "zod/mini";

/** The options of the rules that `recommended` holds to the losses that the team cannot have meant. */
export const doubtfulOptions = z.strictObject({
  doubtful: z
    ._default(z.boolean(), true)
    .check(z.describe("Also report where nothing shows that the text is meant for the agent that loses it.")),
});
