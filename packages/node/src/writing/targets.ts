import fs from "node:fs";
import path from "node:path";
import { type Change, LoadlintError } from "@loadlint/core";
import { pathInRoot } from "../workspace/native-paths.ts";

/** A change, the real file that it goes to, and that file's metadata if it exists. */
export interface Target extends Change {
  file: string;
  stats: fs.Stats | undefined;
}

const OWNER_MAY_WRITE = 0o200;

/** The real path of a file that need not exist yet. */
function realPathOf(file: string): string {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) return fs.realpathSync.native(file);
  return path.join(realPathOf(path.dirname(file)), path.basename(file));
}

/** Throws unless the file is inside the root, writable, and still what the change was made from. */
export function checkTarget(root: string, change: Change): Target {
  const refuse = (problem: string, remedy: string) =>
    new LoadlintError(`${change.path} ${problem}, so nothing was written. ${remedy}`);
  const file = realPathOf(path.join(root, change.path));
  if (pathInRoot(root, file) === undefined) {
    throw refuse("leads out of the repository", "Replace the link with a file.");
  }
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  const isAsRead = change.before ? stats?.isFile() && fs.readFileSync(file).equals(change.before) : !stats;
  if (!isAsRead) throw refuse("has changed since it was read", "Run the command again.");
  if (stats) {
    // A rename would replace a read-only file without complaint.
    if (!(stats.mode & OWNER_MAY_WRITE))
      throw refuse("is read-only", "Make it writable and run the command again.");
    fs.accessSync(file, fs.constants.W_OK);
  }
  return { ...change, file, stats };
}

export const hasHardLinks = ({ stats }: Target): boolean => (stats?.nlink ?? 1) > 1;

/** The engine takes hard links for separate files, and of two texts for one file only the last would be left. */
export function checkHardLinks(targets: readonly Target[]): void {
  const firsts = new Map<string, Target>();
  for (const target of targets.filter(hasHardLinks)) {
    const identity = `${target.stats?.dev}:${target.stats?.ino}`;
    const first = firsts.get(identity) ?? target;
    firsts.set(identity, first);
    if (first.after === target.after) continue;
    throw new LoadlintError(
      `${first.path} and ${target.path} are hard links to one file and would get different text, so nothing was written. Replace one with a copy or a symbolic link.`,
    );
  }
}
