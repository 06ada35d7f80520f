import type { Settings } from "../config/settings.ts";
import { isManualPage } from "../loading/discover.ts";
import type { Document } from "../markdown/types.ts";
import type { Snapshot } from "../plugins/loader.ts";
import type { Subject } from "../rules/run-rules.ts";
import { cached } from "../text/cache.ts";
import { isInRoot, parentOf } from "../workspace/paths.ts";
import type { Project } from "./project.ts";

/** What a run reports on. */
export interface Scope {
  /** Whether problems at this real path are wanted. */
  includes(path: string): boolean;
  /** The context files, as they are named. */
  files: string[];
  documents: Subject["documents"];
}

const MARKDOWN = /\.(?:md|mdc|mdx|markdown)$/i;
/** One stray NUL leaves a file readable. Two close together mean UTF-16 or no text at all. */
const BINARY = /\0.?\0/s;

export function scopeOf(
  { files, discovery, named, parse }: Project,
  snapshots: readonly Snapshot[],
  paths: readonly string[] | undefined,
  settings: Settings,
): Scope {
  const own = discovery.contextFiles.filter(({ owners }) =>
    discovery.agents.some((agent) => owners.has(agent)),
  );
  const imported = new Set<string>();
  for (const snapshot of snapshots) for (const { path } of snapshot.files) imported.add(path);
  const all = new Set([
    ...own.map(({ path }) => path),
    ...named,
    ...[...imported].filter((path) => MARKDOWN.test(path) && isInRoot(path)),
  ]);

  const wanted = new Set(paths?.map((path) => files.resolve(".", path)));
  const isUnder = (path: string): boolean =>
    wanted.has(path) || (path !== parentOf(path) && isUnder(parentOf(path)));
  // A link that is asked for brings the problems of its target.
  for (const path of [...wanted, ...[...all].filter(isUnder)]) wanted.add(files.realPath(path));
  const verdicts = new Map<string, boolean>();
  const includes = (path: string) =>
    cached(verdicts, path, () => (!paths || isUnder(path)) && !settings.isIgnored(path));

  const reported = [...all].filter(includes).sort();
  const manualPages = new Set(own.filter(isManualPage).map(({ path }) => path));
  const loading = new Set<Document>();
  const content = new Set<Document>();
  for (const path of reported) {
    const file = files.open(path);
    if (!file || !isInRoot(file.path) || !includes(file.path)) continue;
    const document = parse(file);
    loading.add(document);
    const isText = file.validUtf8 && !BINARY.test(file.text);
    if (isText && !document.refusal && (!manualPages.has(path) || named.includes(path)))
      content.add(document);
  }
  return { includes, files: reported, documents: { loading: [...loading], content: [...content] } };
}
