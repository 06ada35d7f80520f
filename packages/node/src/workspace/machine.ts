import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Machine } from "@loadlint/core";
import { toPosix } from "./native-paths.ts";

/** Asks for one of the root's entries in the other letter case, since a disk of either kind can be on any system. */
function ignoresCase(root: string, names: readonly string[]): boolean {
  const recased = (name: string) => (name === name.toLowerCase() ? name.toUpperCase() : name.toLowerCase());
  const absent = names.map(recased).find((name) => !names.includes(name));
  return absent !== undefined && fs.existsSync(path.join(root, absent));
}

/** The surroundings of a root that holds these names. */
export function thisMachine(root: string, names: readonly string[]): Machine {
  const home = path.resolve(os.homedir());
  return {
    root: toPosix(root),
    home: toPosix(fs.existsSync(home) ? fs.realpathSync.native(home) : home),
    env: process.env,
    platform: process.platform,
    ignoresCase: ignoresCase(root, names),
  };
}
