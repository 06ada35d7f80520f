import * as z from "zod/mini";

/** The option of the rules that `recommended` holds to what the repository shows to matter. */
export const doubtful = z
  ._default(z.boolean(), true)
  .check(z.describe("Also report where little in the repository shows that it matters."));
