import { posix } from "node:path";
import type { Document } from "@loadlint/core";
import { memoize } from "@loadlint/rule-kit";
import type { Command } from "../../reading/commands.ts";
import type { Passage } from "../../reading/passages.ts";
import { childOf, folderOf, isWithin, nameOf, upwardFrom } from "../../repository/paths.ts";
import type { Repository } from "../../repository/repository.ts";
import type { Call, Runner } from "../../tasks/runner.ts";

/** A call in a document. */
export interface Use {
  runner: Runner;
  call: Call;
  command: Command;
  /** As `Command.folders`, after any option that changes folder. */
  folders: readonly string[];
}

interface Scope {
  document: Document;
  repository: Repository;
  homes: string[];
  uses: Use[];
}

const REACH = 2000;
const MOST_PEERS = 50;
const IN_A_PACKAGE =
  /\b(?:each|every|any|per|a|that|its|inside the|within the|from the|in the)[ -](?:package|workspace|app|service|crate|module)\b/i;

/** The file that ought to define a call and does not. Nothing if any file that may be meant does, or may. */
export function fileLacking(scope: Scope, use: Use): { file: string; isOneOfMany: boolean } | undefined {
  const { repository, homes } = scope;
  const { runner, call, folders } = use;
  const lacks = (file: string) => call.isDefinedBy(repository, file) === false;
  const starts = [...new Set(homes.flatMap(upwardFrom))];
  const places = folders
    .flatMap((folder) => starts.map((start) => posix.join(start, folder)))
    .filter((place) => repository.isFolder(place));

  const { select } = call;
  if (select) {
    const files = places[0] === undefined ? [] : select(repository, places[0]);
    const key = `${use.command.program.text} ${call.name.text}`;
    const verdicts = verdictsOn(files);
    if (!verdicts.has(key)) verdicts.set(key, files.every(lacks));
    return files[0] && verdicts.get(key) ? { file: files[0], isOneOfMany: files.length > 1 } : undefined;
  }

  const files = places.flatMap((place) => nearestFile(repository, runner, place) ?? []);
  const [file] = files;
  if (!file || !files.every(lacks)) return undefined;
  return folders.includes(".") && mayMeanAnother(scope, use, file) ? undefined : { file, isOneOfMany: false };
}

/** A list of every manifest is shared by the run, and so is what was learned from reading them all. */
const verdictsOn = memoize((_: readonly string[]) => new Map<string, boolean>());

function nearestFile(repository: Repository, { fileNames }: Runner, from: string): string | undefined {
  for (const folder of upwardFrom(from)) {
    const name = fileNames.find((each) => repository.namesIn(folder).has(each));
    if (name) return childOf(folder, name);
  }
  return undefined;
}

/** Whether the reader may be meant to stand in another folder, where the command works. */
function mayMeanAnother({ repository, document, homes, uses }: Scope, use: Use, file: string): boolean {
  const definers = use.runner.definers(repository, use.call);
  if (definers.length === 0) return false;
  const { passage } = use.command;
  const text = textLeadingTo(document.text, passage);
  const words = new Set(text.toLowerCase().match(/[\w-]+/g));
  if (definers.some((definer) => words.has(nameOf(folderOf(definer)).toLowerCase()))) return true;

  const below = definers.filter(
    (definer) => homes.some((home) => isWithin(definer, home)) || folderOf(file) === ".",
  );
  if (below.length > 0 && IN_A_PACKAGE.test(text)) return true;
  const peers = uses
    .filter((other) => other.command.passage.section === passage.section && other.runner === use.runner)
    .filter(({ call, folders }) => !call.select && folders.includes("."))
    .slice(0, MOST_PEERS);
  return below.some((definer) => peers.every(({ call }) => call.isDefinedBy(repository, definer) !== false));
}

/** The passage, the part of its section before it, and its headings. */
function textLeadingTo(text: string, passage: Passage): string {
  const [start, end] = passage.range;
  const pieces = [text.slice(Math.max(passage.section[0], start - REACH), Math.min(end, start + REACH))];
  for (let at = passage.parent; at; at = at.parent) {
    if (at.kind === "heading")
      pieces.push(text.slice(at.range[0], Math.min(at.range[1], at.range[0] + REACH)));
  }
  return pieces.join("\n");
}
