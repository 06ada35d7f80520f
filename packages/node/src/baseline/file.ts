import fs from "node:fs";
import path from "node:path";
import { readSettingsFile } from "../settings-file.ts";
import { writeChanges } from "../writing/write-changes.ts";
import { type BaselineEntry, mergeEntries } from "./entries.ts";

export const BASELINE_FILE = "loadlint-baseline.json";

const MAX_BASELINE_MEBIBYTES = 64;

/** The entries of the root's baseline, or none if it has no baseline. */
export async function readBaseline(root: string): Promise<BaselineEntry[]> {
  const file = path.join(root, BASELINE_FILE);
  if (!fs.existsSync(file)) return [];
  const text = readSettingsFile(file, BASELINE_FILE, MAX_BASELINE_MEBIBYTES);
  return (await import("./format.ts")).parseBaseline(text, BASELINE_FILE);
}

export async function writeBaseline(root: string, entries: readonly BaselineEntry[]): Promise<void> {
  const file = path.join(root, BASELINE_FILE);
  const before = fs.existsSync(file) ? fs.readFileSync(file) : null;
  const after = (await import("./format.ts")).printBaseline(mergeEntries(entries));
  if (before?.toString() !== after) writeChanges(root, [{ path: BASELINE_FILE, before, after }]);
}
