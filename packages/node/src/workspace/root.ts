import fs from "node:fs";
import path from "node:path";
import { LoadlintError } from "@loadlint/core";
import { reasonOf } from "../system-errors.ts";

/** The real, absolute path of a folder, or an error that says why it is not one. */
export function realFolder(folder: string): string {
  let reason = "it is not a folder";
  try {
    if (fs.statSync(folder).isDirectory()) {
      fs.accessSync(folder, fs.constants.R_OK);
      return fs.realpathSync.native(folder);
    }
  } catch (thrown) {
    reason = reasonOf(thrown);
  }
  throw new LoadlintError(`Cannot open ${folder}: ${reason}. Name a folder that you can read.`);
}

/** The nearest folder at or above this one that holds `.git`, if any does. */
export function gitRootOf(folder: string): string | undefined {
  for (let at = realFolder(folder); ; at = path.dirname(at)) {
    if (fs.existsSync(path.join(at, ".git"))) return at;
    if (at === path.dirname(at)) return undefined;
  }
}
