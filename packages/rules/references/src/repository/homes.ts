import type { DocumentContext } from "@loadlint/core";
import { folderOf, isInRepository } from "@loadlint/kit";

/** A hidden folder holds the files of some tool, and they speak for the folder around it. */
export const ownerOf = (folder: string): string => folder.replace(/(?:^|\/)\.[^/].*$/s, "") || ".";

/** The folders that a document's author may have written from, the likeliest first. */
export function homesOf({
  document,
  role,
  reachedBy,
}: Pick<DocumentContext, "document" | "role" | "reachedBy">): string[] {
  // Memory is kept outside the repository, and speaks of it from the root.
  if (role === "memory") return ["."];
  // A page goes on from the file that points to it.
  const paths = role === "page" ? [...reachedBy, document.path] : [document.path, ...reachedBy];
  const folders = paths.filter(isInRepository).map(folderOf);
  return [...new Set(folders.flatMap((folder) => [folder, ownerOf(folder)]))];
}
