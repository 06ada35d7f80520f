import type { Fix, FixChoice, Linter, Problem, Workspace } from "@loadlint/core";
import { FIX_FLAGS } from "@loadlint/formatters/parts";
import { pathsOf } from "./phrases.ts";
import type { TopFix } from "./types.ts";

/** What a fix command needs, to run as the audit did. */
export interface Rerun {
  /** The flags that chose the audit's root, config and agents, with their values. */
  args: readonly string[];
  /** For a command to be run away from the root: a file's path from there. */
  pathFromHere?: ((path: string) => string) | undefined;
}

/** Where fixes are tried: the user's own config, which is what the command will run under. */
export interface Trial {
  linter: Linter;
  workspace: Workspace;
  signal: AbortSignal | undefined;
  rerun: Rerun;
}

const shellWord = (word: string): string =>
  /^[\w./+=:-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** A file's name must stay one argument, and no flag, when the command is pasted into a shell. */
function commandLine(grade: Fix["safety"], path: string, { linter, workspace, rerun }: Trial): string {
  const file = rerun.pathFromHere?.(path) ?? path;
  const args = [...(workspace.machine ? ["--local"] : []), ...rerun.args, file.replace(/^-/, "./-")];
  return linter.mask(`loadlint ${FIX_FLAGS[grade]} ${args.map(shellWord).join(" ")}`);
}

const keyOf = ({ rule, path, identity }: Problem): string => [rule, path, identity].join("\0");

/** The fixes that the command would apply in these files or, for suggestions, ask about. */
async function fixesIn(
  paths: string[],
  grade: Fix["safety"],
  { linter, workspace, signal }: Trial,
): Promise<FixChoice[]> {
  if (grade !== "suggestion") return (await linter.fix(workspace, { apply: grade, paths, signal })).applied;
  const { problems } = await linter.lint(workspace, { paths, signal });
  return problems.flatMap((problem) =>
    problem.fixes.filter(({ safety }) => safety === grade).map((fix) => ({ problem, fix })),
  );
}

/**
 * The command that mends each problem, found by running it on an overlay. So none is offered for a fix that
 * would be refused, or for a rule that only the audit turns on. Each run reloads the repository, so all the
 * problems share one for each grade.
 */
export async function commandsFor(
  problems: readonly Problem[],
  trial: Trial,
): Promise<Map<Problem, TopFix["fix"]>> {
  const commands = new Map<Problem, TopFix["fix"]>();
  for (const grade of ["safe", "unsafe", "suggestion"] as const) {
    const open = problems.filter(
      (problem) => !commands.has(problem) && problem.fixes.some(({ safety }) => safety === grade),
    );
    if (open.length === 0) continue;
    const choices = await fixesIn(pathsOf(open), grade, trial);
    for (const problem of open) {
      const title = choices.find((choice) => keyOf(choice.problem) === keyOf(problem))?.fix.title;
      if (title) commands.set(problem, { title, command: commandLine(grade, problem.path, trial) });
    }
  }
  return commands;
}
