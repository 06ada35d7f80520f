import type { Files, Snapshot, SourceFile } from "@loadlint/core";
import { isCoveredBy } from "./copies.ts";
import { wideEncodingOf } from "./encoding.ts";
import { fileMeantBy, mentionsIn, type Mention } from "./mentions.ts";
import { isIncidental, isInRepository } from "./places.ts";
import { firstPerAgent, givesText, sightingsOf, takenBy, type Sighting } from "./sightings.ts";

/** An `@path` to an existing file, with the agents that get the `@path` but not the file. */
export interface UnreceivedMention {
  file: SourceFile;
  mention: Mention;
  target: SourceFile;
  readers: Sighting[];
}

/** The first mention of each such file in each delivered file, for the agents that do or do not have imports. */
export function* unreceivedMentions(
  files: Files,
  snapshots: readonly Snapshot[],
  { expandsImports }: Pick<Snapshot, "expandsImports">,
): Generator<UnreceivedMention> {
  const sightings = sightingsOf(snapshots);
  for (const [path, all] of sightings) {
    const readers = firstPerAgent(
      all.filter(({ snapshot, outcome }) => snapshot.expandsImports === expandsImports && givesText(outcome)),
    );
    const name = readers[0]?.outcome.path;
    const file = name !== undefined && files.open(name);
    if (!file || mentionsIn(file).length === 0 || wideEncodingOf(file.bytes)) continue;
    if (!isInRepository(path) || isIncidental(name)) continue;

    const seen = new Set([path]);
    for (const mention of mentionsIn(file)) {
      const target = fileMeantBy(files, file, mention.path);
      if (!target || seen.has(target.path)) continue;
      seen.add(target.path);
      if (!target.validUtf8 || isCoveredBy(target, file)) continue;
      const skipping = (sightings.get(target.path) ?? []).filter(
        ({ outcome }) => outcome.status === "skipped",
      );
      const without = readers.filter(
        ({ snapshot }) =>
          !takenBy(snapshot).has(target.path) && !skipping.some((each) => each.snapshot === snapshot),
      );
      if (without.length > 0) yield { file, mention, target, readers: without };
    }
  }
}
