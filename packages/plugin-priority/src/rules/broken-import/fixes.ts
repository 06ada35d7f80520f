import type { Files, Fix, ImportOutcome, SourceFile } from "@loadlint/core";
import { folderOf, inFolder, isInRepository, nameOf, ownerOf } from "@loadlint/rule-kit";
import { fileMeantBy } from "../../mentions.ts";
import { pathFrom } from "../../paths.ts";
import { cutPathOf } from "./cut-path.ts";
import { barePath } from "./intent.ts";

/** The file whose path differs from `path` in letter case alone, if exactly one does. */
function inOtherCase(files: Files, path: string): string | undefined {
  let found = ".";
  for (const segment of path.split("/")) {
    const names = files.list(found);
    const [match, ...rivals] = names.includes(segment)
      ? [segment]
      : names.filter((name) => name.toLowerCase() === segment.toLowerCase());
    if (match === undefined || rivals.length > 0) return undefined;
    found = inFolder(found, match);
  }
  return files.stat(found) === "file" ? found : undefined;
}

function onlyFileNamed(files: Files, name: string): string | undefined {
  const isTelling = /^[\w.-]+$/.test(name) && !/^(?:readme|index|agents|claude|gemini|skill)\./i.test(name);
  const namesakes = isTelling ? files.glob(`**/${name}`) : [];
  return namesakes.length === 1 ? namesakes[0] : undefined;
}

/** What to do about a failed import, where its text shows what was meant. */
interface Repair {
  advice: string;
  /** A better reason than the loader's. */
  reason?: string;
  fixes: Fix[];
}

/** The file exists, but the agent reads what follows its name as part of it. */
function partFromTail({ path, text }: SourceFile, end: number): Repair {
  const next = text.charAt(end);
  const edits: Fix["edits"] = [{ path, range: [end, end], text: " " }];
  const isPunctuation = /[.,;:!?)。，、；：！？）]/.test(next);
  return {
    advice: "End the path with a space.",
    reason: `the ${next} after the name is read as part of it`,
    fixes: isPunctuation ? [{ title: "Put a space after the path", safety: "safe", edits }] : [],
  };
}

/** Gemini CLI has no way to write a space, so that has no fix. */
function mendCutPath({ path }: SourceFile, start: number, written: string): Repair {
  if (written.includes(" ")) {
    return { reason: `a space cuts ${written} short`, advice: "Rename the file without spaces.", fixes: [] };
  }
  const text = written.replaceAll("\\", "/");
  const edits: Fix["edits"] = [{ path, range: [start, start + written.length], text }];
  return {
    reason: "a backslash does not separate folders",
    advice: `Write @${text} instead.`,
    fixes: [{ title: `Write @${text}`, safety: "safe", edits }],
  };
}

/** The file that a path which finds nothing was meant for. One that merely has the same name is not certain. */
function intendedFile(files: Files, importer: SourceFile, written: string) {
  const asWritten = files.resolve(folderOf(importer.path), written);
  const respelled = inOtherCase(files, asWritten) ?? inOtherCase(files, `${asWritten}.md`);
  if (respelled !== undefined) return { path: respelled, isCertain: true };
  const rebased = fileMeantBy(files, importer, written)?.via;
  if (rebased !== undefined) {
    return { path: rebased, isCertain: rebased.includes("/") || ownerOf(importer.via) === "." };
  }
  const namesake = onlyFileNamed(files, nameOf(written));
  return namesake === undefined ? undefined : { path: namesake, isCertain: false };
}

export function repairOf(files: Files, importer: SourceFile, token: ImportOutcome): Repair | undefined {
  const written = barePath(token.specifier);
  const start = token.at.range[0] + 1;
  const end = start + written.length;
  if (!isInRepository(importer.path)) return undefined;
  const cutPath = cutPathOf(files, importer, token);
  if (cutPath !== undefined) return mendCutPath(importer, start, cutPath);
  if (importer.text.slice(start, end) !== written) return undefined;
  if (files.stat(files.resolve(folderOf(importer.path), written), importer.path) === "file") {
    return token.status === "missing" && token.at.range[1] > end ? partFromTail(importer, end) : undefined;
  }

  const target = token.status === "refused" ? undefined : intendedFile(files, importer, written);
  if (!target || !isInRepository(target.path) || files.realPath(target.path) === importer.path)
    return undefined;
  const relative = pathFrom(importer.path, target.path);
  if (/\s/.test(relative)) return undefined;
  const needsDot = !relative.startsWith("../") && (written.startsWith("./") || !/^[A-Za-z.]/.test(relative));
  const text = needsDot ? `./${relative}` : relative;
  const edits: Fix["edits"] = [{ path: importer.path, range: [start, end], text }];
  return {
    advice: target.isCertain
      ? `Write @${text} instead.`
      : `If you meant ${target.path}, write @${text} instead.`,
    fixes: [{ title: `Write @${text}`, safety: target.isCertain ? "safe" : "suggestion", edits }],
  };
}

/** Puts a word that only looks like an import in a code span, where no agent takes it for one. */
export function quoteAsCode({ path, text }: SourceFile, { at, specifier }: ImportOutcome): Fix[] {
  const [start, end] = at.range;
  const isCall = /^[\w.]+\(.*\)$/.test(specifier);
  const word = isCall ? text.slice(start, end) : `@${barePath(specifier)}`;
  if (word.includes("`") || !text.startsWith(word, start)) return [];
  const edits: Fix["edits"] = [{ path, range: [start, start + word.length], text: `\`${word}\`` }];
  // Inside a tilde fence or indented code the backticks would become part of the code.
  return [{ title: `Put ${word} in backticks`, safety: "unsafe", edits }];
}
