import fs from "node:fs";
import path from "node:path";

/** What decides how the server starts. */
export interface Surroundings {
  /** The workspace folders, in the editor's order. */
  folders: readonly string[];
  isTrusted: boolean;
  local: boolean;
  /** The folder of the copy that comes with the extension. */
  bundled: string;
}

const commandOf = (copy: string): string => path.join(copy, "bin", "loadlint.js");

/** The copy that Node would find from this folder. In a monorepo it often lies further up. */
function installedCopy(folder: string): string | undefined {
  const copy = path.join(folder, "node_modules", "loadlint");
  if (fs.existsSync(commandOf(copy))) return copy;
  return folder === path.dirname(folder) ? undefined : installedCopy(path.dirname(folder));
}

/** Node's arguments. A workspace's copy of loadlint is its code as much as its config is, so both need trust. */
export function serverArguments({ folders, isTrusted, local, bundled }: Surroundings): string[] {
  const own = isTrusted ? folders.map(installedCopy).find(Boolean) : undefined;
  return [
    commandOf(own ?? bundled),
    "lsp",
    ...(isTrusted ? [] : ["--no-config"]),
    ...(local ? ["--local"] : []),
  ];
}
