import type { Snapshot, SourceFile } from "@loadlint/core";
import { folderOf, joinPaths, memoize, nameOf } from "@loadlint/kit";
import { hasFixedName, ruleFolderOf, SHARED_FILE } from "./names.ts";
import type { Repository } from "./places.ts";
import { givesText, isNested } from "./sightings.ts";

const PAGE_NAME = /(?<![\w./@-])[\w./-]{1,260}\.(?:mdc?|txt)\b/g;
// "Read the nearest AGENTS.md", or a pattern such as `apps/<name>/AGENTS.md`.
const NEAREST_FILE =
  /\b(?:read|consult|check|follow|see)\b[^.\n]{0,80}\b(?:nearest|closest|nested|own|local|scoped|relevant)\b[^.\n]{0,40}AGENTS\.md|\b(?:nearest|closest|nested|per-\w+|each \w+(?:'s)?(?: own)?|\w+-(?:level|specific)) [`*]{0,3}AGENTS\.md|\beach \w+ (?:may |can )?(?:has|have|contains?) (?:its own|an?) [`*]{0,3}AGENTS\.md|[>*}]\/AGENTS\.md/i;

/** The pages that a file names in words or in a link, as written. An `@path` is an import, and does not count. */
const namesIn = memoize(({ text }: SourceFile) => text.match(PAGE_NAME) ?? []);

const signpostsOf = memoize(({ files, agents }: Repository) =>
  memoize((snapshot: Snapshot) => {
    const paths = new Set<string>();
    const names = new Set<string>();
    let sendsToNearest = false;
    const received = snapshot.files.filter((each) => givesText(each) && !isNested(snapshot, each));
    const reached = new Set(received.map(({ path }) => path));
    for (const path of reached) {
      const file = files.open(path);
      if (!file) continue;
      sendsToNearest ||= NEAREST_FILE.test(file.text);
      for (const written of namesIn(file)) {
        names.add(nameOf(written));
        for (const base of [folderOf(file.path), agents.ownerOf(file.via), "."]) {
          const named = joinPaths(base, written);
          paths.add(named);
          // An agent that is sent to another context file goes on from there.
          if (hasFixedName(agents, named) && agents.ownerOf(named) === ".") reached.add(named);
        }
      }
    }
    return { paths, names, sendsToNearest };
  }),
);

/** Whether what an agent does get tells it of this file, which it can then open for itself. */
export function isSignposted(repository: Repository, snapshot: Snapshot, { path, via }: SourceFile): boolean {
  const { paths, names, sendsToNearest } = signpostsOf(repository)(snapshot);
  if (paths.has(path) || paths.has(via)) return true;
  if (nameOf(via) === SHARED_FILE) return sendsToNearest;
  return ruleFolderOf(repository.agents, via) !== undefined && names.has(nameOf(via));
}
