import { type Change, type FormatterContext, type Linter, overlay, type Workspace } from "@loadlint/core";
import { readOnce } from "@loadlint/core/engine";
import { createLinter, openWorkspace } from "@loadlint/node";
import { type ResolvedConfig, sourceReader, version } from "@loadlint/node/host";
import { configure } from "./configure.ts";
import type { Flags } from "./flags.ts";
import { type Location, pathsFromHere } from "./locate.ts";
import { columnsOf, tell, wantsColor } from "./output.ts";
import { surprisesOf } from "./surprises.ts";

/** Everything that one command works with. */
export interface Session extends Location, ResolvedConfig {
  flags: Flags;
  workspace: Workspace;
  linter: Linter;
}

export async function openSession(
  location: Location,
  flags: Flags,
  localByDefault: boolean,
): Promise<Session> {
  const local = flags.local ?? (localByDefault && !flags["no-local"]);
  // Git lists the files while the config is read and the linter is built.
  const opening = openWorkspace(location.root, { local });
  const resolved = await configure(location.root, flags);
  const linter = createLinter(resolved.config);
  if (!flags.quiet) surprisesOf(location.root, flags).forEach(tell);
  return { ...location, ...resolved, flags, linter, workspace: readOnce(await opening) };
}

export function formatterContext({ root, paths, flags, linter, workspace }: Session): FormatterContext {
  return {
    color: wantsColor(flags),
    columns: columnsOf(flags),
    get version() {
      return version();
    },
    source: sourceReader(workspace, linter, paths),
    displayPath: pathsFromHere(root),
  };
}

/** The session with these changes made, whether or not they have been written. */
export function withChanges(session: Session, changes: readonly Change[]): Session {
  const texts = Object.fromEntries(changes.map(({ path, after }) => [path, after]));
  return { ...session, workspace: overlay(session.workspace, texts) };
}
