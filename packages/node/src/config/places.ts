import fs from "node:fs";
import path from "node:path";

/** The files at the root that can hold the config. The first that does is used. */
export const CONFIG_PLACES: readonly string[] = [
  "loadlint.config.js",
  "loadlint.config.mjs",
  "loadlint.config.cjs",
  "loadlint.config.ts",
  ".loadlintrc",
  ".loadlintrc.json",
  ".loadlintrc.yaml",
  ".loadlintrc.yml",
  "package.json",
];

function mayHoldConfig(file: string): boolean {
  try {
    if (path.basename(file) !== "package.json")
      return fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
    return fs.statSync(file).isFile() && /"loadlint"\s*:\s*[{[]/.test(fs.readFileSync(file, "utf8"));
  } catch {
    return false;
  }
}

/** The places that seem to hold a config. Most runs find none, and so load no config reader. */
export const likelyPlaces = (root: string): string[] =>
  CONFIG_PLACES.filter((place) => mayHoldConfig(path.join(root, place)));
