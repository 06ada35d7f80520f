import type { Linter, Workspace } from "@loadlint/core";
import { RunFiles } from "@loadlint/core/engine";

/** Gives a file's text with credentials masked, or `""` if it cannot be read. `named` paths are read even if ignored. */
export function sourceReader(
  workspace: Workspace,
  linter: Linter,
  named: readonly string[] = [],
): (path: string) => string {
  const files = new RunFiles(workspace, named);
  const texts = new Map<string, string>();
  return (path) => {
    const text = texts.get(path) ?? linter.mask(files.open(path)?.text ?? "");
    texts.set(path, text);
    return text;
  };
}
