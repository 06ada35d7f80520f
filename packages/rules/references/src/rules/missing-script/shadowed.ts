import { inFolder, isWithin } from "@loadlint/kit";
import { isScriptExcused } from "../../excuses/scripts.ts";
import { type Command, commandsOf } from "../../reading/commands.ts";
import { endOf } from "../../reading/passages.ts";
import { sentenceAround } from "../../reading/sentence.ts";
import type { Stale } from "../../repeats.ts";
import { placesOf } from "../../repository/places.ts";
import type { Repository } from "../../repository/repository.ts";
import { dataOf, stringsAt } from "../../stale/data.ts";
import { manifestsWithScript } from "../../tasks/manifests.ts";
import type { Scope } from "./uses.ts";

/** Later versions of pnpm may let a script win. */
const OLD_PNPM = /^pnpm@(?:[7-9]|10)\./;

/** Whether the tool's own command runs, where the text plainly means the script of that name. */
function meansScript({ program, args }: Command, manifest: unknown, remark: string): boolean {
  const name = args[0]?.text;
  const [script] = stringsAt(manifest, `scripts.${name}`);
  if (script === undefined) return false;
  const isAlone = args.length === 1 || /^[—–]$/.test(args[1]?.text ?? "");
  if (program.text === "pnpm")
    return isAlone && OLD_PNPM.test(stringsAt(manifest, "packageManager")[0] ?? "");
  // Bun's bundler needs an entry point.
  if (name === "build") return isAlone;
  if (!script.includes("bun test")) return /\b(?:vitest|jest)\b/.test(script);
  // The script does more than Bun's runner, and the text counts on that.
  const steps = script.split("&&").filter((step) => !step.includes("bun test"));
  return steps.some((step) => step.match(/[a-z]{4,}/g)?.some((word) => remark.includes(word)));
}

/** A remark that names a test runner means the package that has it, even if the text leaves out the `cd`. */
function manifestMeant(repository: Repository, folder: string, script: string, remark: string) {
  const own = inFolder(folder, "package.json");
  const definers = manifestsWithScript(repository, script);
  const isElsewhere = !definers.includes(own) && /^[^.;]{0,40}\b(?:vitest|jest)\b/i.test(remark);
  return repository.openOwn((isElsewhere && definers.find((path) => isWithin(path, folder))) || own);
}

/** The commands that leave out a `run` which they need. */
export function shadowedCalls({ document, repository, homes }: Scope): Stale<"builtIn">[] {
  if (!/pnpm (?:deploy|setup)|bun (?:test|build)/.test(document.text)) return [];
  return commandsOf(document).flatMap((command) => {
    const { program, args, folders, passage } = command;
    const [name] = args;
    if (!name || !/^(?:pnpm (?:deploy|setup)|bun (?:test|build))$/.test(`${program.text} ${name.text}`))
      return [];
    // A file that gives both forms knows the difference.
    if (new RegExp(`${program.text} run ${name.text}(?![\\w:-])`).test(document.text)) return [];
    const [place] = placesOf(repository, homes, folders);
    const sentence = sentenceAround(document, [program.start, endOf(name)], passage);
    // In the midst of a sentence it is the name of Bun's bundler.
    if (name.text === "build" && /\b(?:from|by|via|with|an?|the) $/.test(sentence.before)) return [];
    const file =
      place === undefined ? undefined : manifestMeant(repository, place, name.text, sentence.after);
    if (
      !file ||
      !meansScript(command, dataOf(file), sentence.after) ||
      isScriptExcused(document, sentence, passage)
    )
      return [];
    return {
      messageId: "builtIn",
      cause: `${file.path} ${name.text}`,
      at: name,
      data: { tool: program.text, name: name.text, kind: "script", file: file.path },
    } as const;
  });
}
