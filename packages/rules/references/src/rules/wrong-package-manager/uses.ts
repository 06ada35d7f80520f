import type { Document } from "@loadlint/core";
import { type Command, commandsOf, enter } from "../../reading/commands.ts";
import type { Snippet } from "../../reading/passages.ts";
import { matchesIn, MOST_MENTIONS } from "../../stale/statements.ts";
import { splitOptions } from "../../tasks/runner.ts";
import { type Manager, managerNamed } from "./managers.ts";

/** A place where a document has its reader use a package manager on the project. */
export interface Use {
  manager: Manager;
  at: Snippet;
  folders: readonly string[];
  /** The package script, for a command that runs one and installs nothing. */
  script?: string;
}

const DIRECTORY = ["-C", "--dir", "--prefix", "--cwd", "--directory", "--project"];
const VALUED = new Set([...DIRECTORY, "--filter", "-F", "--workspace", "--group", "--with", "--extra", "-E"]);
const LABEL =
  /\bpackage manager[*_]*(?::| is| +\|)[\s*_`]+(\w+)\b(?![/.]\w)|\buse [*`]*(\w+)(?=[*`]* as (?:the|our|your) package manager)/gi;

function useOf({ program, args, folders: from, mayFail }: Command): Use | [] {
  const manager = managerNamed(program.text);
  if (!manager || mayFail) return [];
  const { operands, option } = splitOptions(args, VALUED);
  const [verb = "", object] = operands.map(({ text }) => text);
  const directory = option(...DIRECTORY);
  const use = { manager, at: program, folders: directory === undefined ? from : enter(from, directory) };
  if (option("-g", "--global") !== undefined) return [];
  // With a real package after it, the line is as often for those who use this project.
  if (manager.installs.has(verb)) return object === undefined || /^[<[]/.test(object) ? use : [];
  // Python's managers run things in an environment of their own.
  if (manager.manifest === "pyproject.toml") return verb === "run" && manager.name !== "uv" ? use : [];
  // Bun is also a runtime, which runs the scripts of any project.
  return manager.name === "bun" ? [] : { ...use, script: verb === "run" ? (object ?? "") : verb };
}

export function usesOf(document: Document): Use[] {
  const commands = commandsOf(document);
  // What is packed is then installed as its users would install it.
  const packing = new Set(
    commands.filter(({ args }) => args[0]?.text === "pack").map(({ passage }) => passage),
  );
  const own = commands.filter(({ passage }) => passage.kind === "code" || !packing.has(passage));
  const labels = matchesIn(document.text, LABEL).flatMap(
    ({ index, 0: whole, 1: after, 2: name = after ?? "" }) => {
      const manager = managerNamed(name.toLowerCase());
      const at = { text: name, start: index + whole.length - name.length };
      return manager ? { manager, at, folders: ["."] } : [];
    },
  );
  return [...labels, ...own.flatMap(useOf).slice(0, MOST_MENTIONS)];
}
