import { createRequire } from "node:module";

/** The version of loadlint. Every chunk of the bundle lies one folder below its manifest. */
export const version = (): string =>
  (createRequire(import.meta.url)("../package.json") as { version: string }).version;
