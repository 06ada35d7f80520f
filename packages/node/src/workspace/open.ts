import type { Workspace } from "@loadlint/core";
import { diskFiles } from "./disk.ts";
import { gitInventory } from "./git-inventory.ts";
import { thisMachine } from "./machine.ts";
import { realFolder } from "./root.ts";

/**
 * A repository on disk. Its list of files is taken now, and their contents at each run. With `local`, agents
 * also get what they would on this machine: home files, the environment and git-ignored files.
 */
export async function openWorkspace(root: string, options: { local?: boolean } = {}): Promise<Workspace> {
  const real = realFolder(root);
  const files = diskFiles(real);
  const names = files.list(".").map(({ name }) => name);
  const inventory =
    (names.includes(".git") ? await gitInventory(real) : undefined) ??
    (await import("./walked-inventory.ts")).walkedInventory(files);
  return { ...files, inventory, machine: options.local ? thisMachine(real, names) : undefined };
}
