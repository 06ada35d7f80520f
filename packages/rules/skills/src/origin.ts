import type { Files, LayerEntry } from "@loadlint/core";
import { folderOf, inFolder, isInRepository, memoize, nameOf } from "@loadlint/kit";

const LOCK_FILE = /^\.?skills?[-.]lock(?:\.json)?$/;
const EXAMPLE =
  /^(?:example|sample|template)(?:[-_](?:skill|agent|command))?$|[-_](?:example|sample)$|(?:skill|agent|command)[-_]template$/i;

export const isSkillFile = (path: string): boolean => /^skill\.md$/i.test(nameOf(path));

/** The text of the lock files that installers of skills keep in a folder. */
const locksIn = memoize((files: Files) => {
  const texts = new Map<string, string>();
  return (folder: string): string => {
    const text =
      texts.get(folder) ??
      files
        .list(folder)
        .filter((name) => LOCK_FILE.test(name))
        .map((name) => files.open(inFolder(folder, name))?.text)
        .join("\n");
    texts.set(folder, text);
    return text;
  };
});

/** Whether a skill came from another project, so that the next update would undo an edit. */
function isInstalled(files: Files, path: string): boolean {
  if (!isSkillFile(path) || !isInRepository(path)) return false;
  const folder = folderOf(path);
  // An installer leaves its record in the skill, and a skill copied into an agent's folder brings its licence.
  const isBrought = (name: string) =>
    name.startsWith(".")
      ? files.stat(`${folder}/${name}/origin.json`) === "file"
      : /^licen[cs]e\b/i.test(name) && folder.startsWith(".");
  if (files.list(folder).some(isBrought)) return true;
  // A pack is locked under its own name, and holds its skills in folders.
  const names = [folder, folderOf(folder)].map(nameOf).filter((name) => name !== "skills");
  const isLocked = (lock: string) => names.some((name) => lock.includes(JSON.stringify(name)));
  return files.ancestors(folder).some((each) => isInRepository(each) && isLocked(locksIn(files)(each)));
}

/** Whether the team would not edit an entry: it is installed from elsewhere, or is there to be copied. */
export function isNotTheirOwn(files: Files, { path }: LayerEntry): boolean {
  const name = isSkillFile(path) ? nameOf(folderOf(path)) : nameOf(path).replace(/\..*/, "");
  return EXAMPLE.test(name) || isInstalled(files, path);
}
