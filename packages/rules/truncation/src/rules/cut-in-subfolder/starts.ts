import type { ProjectContext, Snapshot } from "@loadlint/core";
import { folderOf, isPackage, isUseInDoubt } from "@loadlint/kit";
import { DOCUMENTATION } from "../../survey/survey.ts";

type Repository = Pick<ProjectContext, "files" | "agents">;

/** Whether the repository gives reason to think that someone starts this agent in this folder. */
export function isLikelyStart(repository: Repository, snapshot: Snapshot): boolean {
  const { files, agents } = repository;
  const { cwd } = snapshot;
  const agent = agents.get(snapshot.agent);
  if (agent?.folders.some((folder) => files.stat(`${cwd}/${folder.slice(0, -1)}`) === "directory"))
    return true;
  if (DOCUMENTATION.test(cwd) && !isPackage(files, cwd)) return false;
  // In a team with other agents, a nested file may be there for those, which read it from the root.
  const hasOthers = agents.all.some(
    ({ id, use }) => id !== snapshot.agent && use === "in-use" && !isUseInDoubt(repository, id),
  );
  if (agent?.sign && hasOthers) return false;
  // A root file that sends its reader to this folder's file expects a start at the root, where both arrive whole.
  const chain = snapshot.files.filter(({ when }) => when === "startup").map(({ path }) => path);
  const own = chain.filter((path) => folderOf(path) === cwd);
  return !chain.some(
    (path) => folderOf(path) === "." && own.some((each) => files.open(path)?.text.includes(each)),
  );
}
