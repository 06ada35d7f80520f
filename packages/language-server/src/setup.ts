import path from "node:path";
import type { Config, Linter } from "@loadlint/core";
import { messageOf } from "@loadlint/core/engine";
import { createLinter } from "@loadlint/node";
import {
  BASELINE_FILE,
  type BaselineEntry,
  CONFIG_PLACES,
  readBaseline,
  resolveConfig,
} from "@loadlint/node/host";
import { QuickRunner } from "./quick-run.ts";

/** A config or baseline that could not be used. */
export interface SetupFault {
  /** Absolute. */
  file: string;
  message: string;
}

/** What a repository's own settings make of the linter. */
export interface Setup {
  linter: Linter;
  quickRunner: QuickRunner;
  baseline: BaselineEntry[];
  faults: SetupFault[];
  /** The absolute paths whose change calls for a new setup. */
  sources: ReadonlySet<string>;
}

const runnersFor = (config: Config): Pick<Setup, "linter" | "quickRunner"> => ({
  linter: createLinter(config),
  quickRunner: new QuickRunner((cwds) => createLinter({ ...config, cwds })),
});

/** A broken config gives a fault and the default rules, so that the editor still shows what is lost. */
export async function loadSetup(root: string, configFile: string | false | undefined): Promise<Setup> {
  const read: string[] = [];
  const faults: SetupFault[] = [];
  const baselineFile = path.join(root, BASELINE_FILE);
  const runners = await resolveConfig({ root, file: configFile, onFile: (file) => read.push(file) })
    .then(({ config }) => runnersFor(config))
    .catch((thrown: unknown) => {
      const message = messageOf(thrown);
      const named = read.find((file) =>
        message.startsWith(path.relative(root, file).replaceAll(path.sep, "/")),
      );
      faults.push({ file: named ?? read[0] ?? root, message });
      return runnersFor({});
    });
  const baseline = await readBaseline(root).catch((thrown: unknown) => {
    faults.push({ file: baselineFile, message: messageOf(thrown) });
    return [];
  });
  const places = CONFIG_PLACES.map((place) => path.join(root, place));
  return { ...runners, baseline, faults, sources: new Set([...places, ...read, baselineFile]) };
}
