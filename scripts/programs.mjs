import fs from "node:fs";
import path from "node:path";

/** The first of these programs that is on the PATH. */
export function program(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
  if (!found) throw new Error(`This check needs ${names.join(" or ")} on the PATH.`);
  return found;
}

export const chromiumPath = () => program("chromium", "chromium-browser", "google-chrome");
