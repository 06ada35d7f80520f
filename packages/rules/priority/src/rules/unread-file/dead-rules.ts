import type { ProjectContext, Snapshot, SourceFile } from "@loadlint/core";
import { folderOf, isInRepository, memoize } from "@loadlint/kit";
import { contentLines } from "../../copies.ts";
import { ruleFoldersOf, type RuleFolder } from "../../names.ts";
import { isIncidental } from "../../places.ts";
import { givesText, isAtRoot, takenBy } from "../../sightings.ts";
import { isSignposted } from "../../signposts.ts";

type Context = Pick<ProjectContext, "files" | "agents" | "snapshots">;

/** A file with a good name, which its agent still never loads. */
interface DeadRule {
  file: SourceFile;
  snapshot: Snapshot;
  reason: string;
  advice: string;
}

/** The folders whose rules all wait to be named. They hold pages for reference, and one more is no loss. */
const referenceFoldersOf = memoize(({ deliveries }: Snapshot) => {
  const isForReference = new Map<string, boolean>();
  for (const { attachedBy, pieces } of deliveries) {
    for (const piece of pieces) {
      if (piece.fate !== "kept") continue;
      const folder = folderOf(piece.via);
      isForReference.set(folder, attachedBy === "hand" && isForReference.get(folder) !== false);
    }
  }
  return isForReference;
});

/** A loader gives a remedy only for a loss that the author cannot have meant. */
export function findDeadRules(context: Context): DeadRule[] {
  const { files, agents, snapshots } = context;
  return snapshots.filter(isAtRoot).flatMap((snapshot) =>
    snapshot.files.flatMap(({ path, realPath, status, cause }) => {
      if (status !== "skipped" || !cause?.remedy || cause.budget) return [];
      if ((isInRepository(path) && isIncidental(context, path)) || takenBy(snapshot).has(realPath)) return [];
      const file = files.open(path);
      if (!file || contentLines(agents, file).length === 0) return [];
      if (isSignposted(context, snapshot, file) || referenceFoldersOf(snapshot).get(folderOf(path)))
        return [];
      return [{ file, snapshot, reason: cause.message, advice: cause.remedy }];
    }),
  );
}

/** The files with a rule's extension in the subfolders of a folder of rules. */
export const inSubfolders = ({ files }: Context, { folder, extension }: RuleFolder): readonly string[] =>
  files.stat(folder) === "directory" ? files.glob(`${folder}*/**/*${extension}`) : [];

/** Rules in subfolders, where an agent takes only those beside them. Otherwise it would get none of them anyway. */
export function findBuriedRules(context: Context): (RuleFolder & { buried: SourceFile[] })[] {
  const { files, agents, snapshots } = context;
  return ruleFoldersOf(agents).flatMap((rules) => {
    const root = snapshots.find((each) => isAtRoot(each) && each.agent === rules.agent.id);
    const usesFolder = root?.files.some(
      (outcome) => givesText(outcome) && outcome.path.startsWith(rules.folder),
    );
    if (rules.readsSubfolders || !root || !usesFolder) return [];
    const buried = inSubfolders(context, rules)
      .flatMap((path) => files.open(path) ?? [])
      .filter((file) => contentLines(agents, file).length > 0)
      .filter(
        (file) =>
          !(rules.agent.use === "in-use" ? [root] : snapshots).some((each) => takenBy(each).has(file.path)),
      );
    return [{ ...rules, buried }];
  });
}
