import * as z from "zod/mini";

/** The options of the rules that `recommended` holds to the entries that the team would mend. */
export const doubtfulOptions = z.strictObject({
  doubtful: z
    ._default(z.boolean(), true)
    .check(z.describe("Also report what the team has little reason to mend.")),
});
