import { overlay, type OverlayFiles } from "../workspace/overlay.ts";
import type { Workspace } from "../workspace/types.ts";

const HOME = "/home/user";

/** An in-memory repository. With a home or an environment it is in local mode, and has a `.git` unless that is `null`. */
export function testWorkspace(
  files: OverlayFiles,
  home?: OverlayFiles,
  env?: Record<string, string>,
): Workspace {
  if (!home && !env) return overlay(null, files);
  const inHome = Object.entries(home ?? {}).map(([path, content]) => [`${HOME}/${path}`, content]);
  const outside = (path: string) => (path.startsWith("../") ? `/work/${path.slice(3)}` : path);
  const own = Object.entries({ ".git": "", ...files }).map(([path, content]) => [outside(path), content]);
  const machine = { root: "/work/repo", home: HOME, env: env ?? {}, platform: "linux" };
  return { ...overlay(null, Object.fromEntries([...inHome, ...own])), machine };
}
