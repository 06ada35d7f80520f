import { LoadlintError } from "@loadlint/core";
import { isRecord, validate } from "@loadlint/core/engine";
import * as z from "zod/mini";
import { parseJson } from "../config/json.ts";
import type { BaselineEntry } from "./entries.ts";

const VERSION = 1;

const schema = z.strictObject({
  version: z.literal(VERSION),
  problems: z.array(
    z.strictObject({
      path: z.string(),
      rule: z.string(),
      identity: z.string(),
      count: z.optional(z.int().check(z.positive())),
      magnitude: z.optional(z.number()),
    }),
  ),
});

export function parseBaseline(text: string, name: string): BaselineEntry[] {
  try {
    const value = parseJson(text, name);
    if (isRecord(value) && typeof value.version === "number" && value.version > VERSION) {
      throw new LoadlintError(
        `${name} has version ${value.version}, and this loadlint reads ${VERSION}. Update loadlint.`,
      );
    }
    if (!isRecord(value))
      throw new LoadlintError(`${name}: expected an object with "version" and "problems". Restore it.`);
    return validate(schema, value, { source: name, keys: [] }, "key").problems;
  } catch (thrown) {
    if (!(thrown instanceof LoadlintError)) throw thrown;
    throw new LoadlintError(`${thrown.message} Or delete the file and run loadlint --update-baseline.`);
  }
}

export const printBaseline = (problems: readonly BaselineEntry[]): string =>
  `${JSON.stringify({ version: VERSION, problems }, null, 2)}\n`;
