import fs from "node:fs";
import { LoadlintError } from "@loadlint/core";
import { reasonOf } from "./system-errors.ts";

/** Windows PowerShell writes UTF-16 by default. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** The text of a config or baseline, without its byte order mark. `name` is what errors call it. */
export function readSettingsFile(file: string, name: string, maxMebibytes: number): string {
  let problem: string;
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) problem = "it is not a file. Remove or rename it";
    else if (stats.size > maxMebibytes * 2 ** 20) {
      problem = `it is past the size limit of ${maxMebibytes} MiB. Remove what was added by mistake`;
    } else {
      const bytes = fs.readFileSync(file);
      return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    }
  } catch (thrown) {
    problem =
      thrown instanceof TypeError
        ? "it is not valid UTF-8. Save it as UTF-8"
        : `${reasonOf(thrown)}. Check its path and permissions`;
  }
  throw new LoadlintError(`Cannot read ${name}: ${problem}.`);
}
