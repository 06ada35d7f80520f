import type { Files, ImportOutcome, SourceFile } from "@loadlint/core";
import { memoize } from "@loadlint/rule-kit";
import type { Mention } from "./mentions.ts";
import { extensionFault } from "./paths.ts";

/** Where a mention leads from any start folder. With a `file`, it loads unless the session is against it. */
export interface Target {
  outcome: ImportOutcome;
  file?: SourceFile;
}

function targetOf(files: Files, importer: SourceFile, { token, nearMisses }: Mention): Target | undefined {
  const folder = files.resolve(importer.path, "..");
  const locate = ({ range, specifier }: NonNullable<Mention["token"]>) => {
    const path = files.resolve(folder, specifier);
    return {
      found: { at: { path: importer.path, range }, specifier, path },
      kind: files.stat(path, importer.path),
    };
  };
  const read = token && locate(token);
  if (read?.kind !== "file") {
    for (const miss of nearMisses) {
      const { found, kind } = locate(miss);
      if (kind === "file") return { outcome: { ...found, status: "refused", reason: miss.reason } };
    }
  }
  if (!read) return undefined;

  const { found, kind } = read;
  const fail = (status: ImportOutcome["status"], reason: string): Target => ({
    outcome: { ...found, status, reason },
  });
  if (kind === "withheld") return fail("withheld", "it leads out of the repository");
  if (kind === "directory") return fail("refused", "it is a folder");
  if (kind !== "file") return fail("missing", "there is no such file");
  const fault = extensionFault(found.path);
  if (fault) return fail("refused", fault);
  const file = files.open(found.path, importer.path);
  return file ? { outcome: { ...found, status: "loaded" }, file } : fail("refused", "it cannot be read");
}

const targetsByImporter = memoize((_files: Files) => new Map<string, Target[]>());

/** Paths resolve from the folder of the importer's real file. */
export function targetsOf(files: Files, importer: SourceFile, mentions: readonly Mention[]): Target[] {
  const known = targetsByImporter(files);
  const targets =
    known.get(importer.path) ?? mentions.flatMap((mention) => targetOf(files, importer, mention) ?? []);
  known.set(importer.path, targets);
  return targets;
}
