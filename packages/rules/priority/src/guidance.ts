import type { Files, SourceFile } from "@loadlint/core";
import { folderOf, nameOf, textStart } from "@loadlint/kit";
import { agentNamesOf, hasFixedName } from "./names.ts";
import type { Repository } from "./places.ts";

const ROLE = /^(?:#+ Role\b|You are (?:an?|the) )/m;
const OPENING_LENGTH = 400;
const PAGE_OR_PICTURE = /^\.|\.(?:md[cx]?|txt|rst|png|jpe?g|gif|svg|pdf)$/i;
const DEEPEST_BARE_FOLDER = 3;
const LEVELS_SEARCHED = 4;

/** Whether a file opens by giving its reader a part to play, which suits one task and not a set of files. */
export const isRolePrompt = ({ text }: SourceFile): boolean =>
  ROLE.test(text.slice(textStart(text), OPENING_LENGTH));

function holdsCode(files: Files, folder: string, levels: number): boolean {
  return files.list(folder).some((name) => {
    if (PAGE_OR_PICTURE.test(name)) return false;
    const path = `${folder}/${name}`;
    return files.stat(path) === "directory" ? levels > 1 && holdsCode(files, path, levels - 1) : true;
  });
}

/** Whether a nested file is guidance for work in its folder: there is code there, or nothing yet. */
export function guidesItsFolder({ files, agents }: Repository, file: SourceFile): boolean {
  const folder = folderOf(file.via);
  // A folder named for an agent holds what is handed to that one.
  if (nameOf(folder).replace(agentNamesOf(agents).anyName, "") === "" && !/^agents?$/.test(nameOf(folder)))
    return false;
  if (holdsCode(files, folder, LEVELS_SEARCHED)) return true;
  const isBare = files.list(folder).every((name) => hasFixedName(agents, name));
  return isBare && folder.split("/").length <= DEEPEST_BARE_FOLDER && !isRolePrompt(file);
}
