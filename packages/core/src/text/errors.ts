/** A fault in what the user gave us. Its message names the cause and the next step, so it needs no stack. */
export class LoadlintError extends Error {
  override name = "LoadlintError";
}

/** The message of anything thrown. */
export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : String(thrown);
