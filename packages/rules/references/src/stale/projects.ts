import { addTo, folderOf, isSample, memoize } from "@loadlint/kit";
import { upwardFrom } from "../repository/paths.ts";
import type { Repository } from "../repository/repository.ts";
import type { Scope } from "./scope.ts";

/** The repository's files with one of these names, but for those of samples. */
export const ownFilesNamed = (repository: Repository, names: readonly string[]): string[] =>
  repository.remember(`own ${names.join()}`, () =>
    names.flatMap((name) => repository.paths.endingWith(name)).filter((path) => !isSample(path)),
  );

type Fact = string | { path: string };

const folderOfFact = (fact: Fact): string => folderOf(typeof fact === "string" ? fact : fact.path);

/** For each folder, the facts in it and, shallowest first, those below it. */
const byFolder = memoize((facts: readonly Fact[]) => {
  const inside = new Map<string, Fact[]>();
  const below = new Map<string, Fact[]>();
  const placed = facts.map((fact) => ({ fact, folders: upwardFrom(folderOfFact(fact)) }));
  for (const { fact, folders } of placed.sort((a, b) => a.folders.length - b.folders.length))
    folders.forEach((folder, height) => addTo(height === 0 ? inside : below, folder, fact));
  return { inside, below };
});

/**
 * Those of `facts` that a document may be speaking of: the ones in its folder, then above it, then below it.
 * What lies beside it is another package's. Each array is indexed once, so pass the same one again.
 */
export function inReach<Each extends Fact>({ homes }: Scope, facts: readonly Each[]): Each[] {
  const { inside, below } = byFolder(facts);
  const near = [...homes, ...homes.flatMap(upwardFrom)].flatMap((folder) => inside.get(folder) ?? []);
  return [...new Set([...near, ...homes.flatMap((home) => below.get(home) ?? [])])] as Each[];
}
