import type { ProjectContext, ScopeFault } from "@loadlint/core";
import { generatedMark, inFolder } from "@loadlint/kit";
import { isRolePrompt } from "../../guidance.ts";
import type { Repository } from "../../places.ts";
import type { ScopedFile } from "../../scopes.ts";
import { isAtRoot } from "../../sightings.ts";
import { isSignposted } from "../../signposts.ts";

/** A fault with its file. */
export interface Faulty {
  rule: ScopedFile;
  fault: ScopeFault;
}

/** Whether a file with no scope holds standing rules that nothing else brings to the agent. */
export function wantsScope(
  context: Pick<ProjectContext, "files" | "agents" | "snapshots">,
  { agent, file }: ScopedFile,
): boolean {
  const root = context.snapshots.find((each) => isAtRoot(each) && each.agent === agent.id);
  return !isRolePrompt(file) && !generatedMark(file.text) && !(root && isSignposted(context, root, file));
}

/** Whether patterns would be of little use: they cover much of the repository, or none of the project's own files. */
function areIdle({ files, agents }: Repository, base: string, patterns: readonly string[]): boolean {
  const anywhere = (pattern: string) =>
    pattern.includes("/") ? pattern.replace(/^\.?\//, "") : `**/${pattern}`;
  const covered = new Set(
    patterns.slice(0, 20).flatMap((pattern) => files.glob(inFolder(base, anywhere(pattern)))),
  );
  if ([...covered].every((path) => agents.isAgentFolder(path))) return true;
  return covered.size >= 5 && covered.size * 20 >= files.glob("**").length;
}

/**
 * The faults of one kind and agent, less those where the author wrote both a scope and a switch that overrides it,
 * and seems to have meant the switch: the scope is of little use, or several rules are written that way.
 */
export function unmeant(repository: Repository, faults: readonly Faulty[]): Faulty[] {
  const isHabit = faults.filter(({ fault }) => fault.overridden).length >= 3;
  return faults.filter(
    ({ rule, fault: { overridden } }) =>
      !overridden || !(isHabit || areIdle(repository, repository.agents.ownerOf(rule.file.via), overridden)),
  );
}
