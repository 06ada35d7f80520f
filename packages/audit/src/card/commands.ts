import type { Problem, Workspace } from "@loadlint/core";
import type { FixResult, Linter } from "@loadlint/core/engine";
import { FIX_FLAGS } from "@loadlint/formatters/parts";
import type { TopFix } from "./types.ts";

/** A file's name must stay one argument, and no flag, when the command is pasted into a shell. */
function argumentFor(path: string): string {
  const name = path.startsWith("-") ? `./${path}` : path;
  return /^[\w./+-]+$/.test(name) ? name : `'${name.replaceAll("'", String.raw`'\''`)}'`;
}

/**
 * Finds the command that mends a problem by running it on an overlay, under the user's own config. So no
 * command is offered whose fix would be refused, or whose rule only the audit turns on.
 */
export function commandFinder(
  linter: Linter,
  workspace: Workspace,
  signal: AbortSignal | undefined,
): (problem: Problem) => Promise<TopFix["fix"]> {
  const trials = new Map<string, Promise<FixResult>>();
  function trial(apply: "safe" | "unsafe", path: string): Promise<FixResult> {
    const key = `${apply} ${path}`;
    const result = trials.get(key) ?? linter.fix(workspace, { apply, paths: [path], signal });
    trials.set(key, result);
    return result;
  }

  return async ({ rule, path, identity, fixes }) => {
    const offer = (grade: keyof typeof FIX_FLAGS, title: string) => ({
      title,
      command: `loadlint ${FIX_FLAGS[grade]}${workspace.machine ? " --local" : ""} ${argumentFor(path)}`,
    });
    const isSame = (other: Problem) =>
      other.rule === rule && other.path === path && other.identity === identity;
    for (const grade of ["safe", "unsafe"] as const) {
      if (!fixes.some(({ safety }) => safety === grade)) continue;
      const applied = (await trial(grade, path)).applied.find(({ problem }) => isSame(problem));
      if (applied) return offer(grade, applied.fix.title);
    }
    const suggestion = fixes.find(({ safety }) => safety === "suggestion");
    const isAsked =
      suggestion && (await linter.lint(workspace, { paths: [path], signal })).problems.some(isSame);
    return isAsked ? offer("suggestion", suggestion.title) : undefined;
  };
}
