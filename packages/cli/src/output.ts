import fs from "node:fs";
import path from "node:path";
import { LoadlintError, type Notice } from "@loadlint/core";
import { printable } from "@loadlint/formatters";
import { reasonOf } from "@loadlint/node/host";
import type { Flags } from "./flags.ts";

export function wantsColor(flags: Flags): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (flags.color || flags["no-color"]) return flags.color === true;
  if (flags["output-file"] !== undefined || NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return process.stdout.isTTY === true && TERM !== "dumb";
}

/** The width to wrap a report to, if it goes to a terminal. */
export const columnsOf = (flags: Flags): number | undefined =>
  flags["output-file"] === undefined && process.stdout.isTTY ? process.stdout.columns : undefined;

/** Writes the result of a command to standard output or to `--output-file`. */
export function emit(text: string, flags: Flags): void {
  const file = flags["output-file"];
  if (file === undefined) return void process.stdout.write(text);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  } catch (thrown) {
    throw new LoadlintError(`Cannot write ${file}: ${reasonOf(thrown)}. Choose another --output-file.`);
  }
}

/** Says something about the run on standard error, where it cannot spoil a report. */
export function tell(message: string): void {
  process.stderr.write(`loadlint: ${printable(message)}\n`);
}

/** Prints notices, and returns whether the results are incomplete. */
export function tellNotices(notices: readonly Notice[]): boolean {
  for (const { message } of notices) tell(message);
  return notices.some(({ level }) => level === "failure");
}
