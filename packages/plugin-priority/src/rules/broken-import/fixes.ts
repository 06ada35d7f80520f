import { posix } from "node:path";
import type { Files, Fix, ImportOutcome, SourceFile } from "@loadlint/core";
import { fileMeantBy } from "../../mentions.ts";
import { isInRepository, pathFrom } from "../../places.ts";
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
    found = posix.join(found, match);
  }
  return files.stat(found) === "file" ? found : undefined;
}

function onlyFileNamed(files: Files, name: string): string | undefined {
  const isTelling = /^[\w.-]+$/.test(name) && !/^(?:readme|index|agents|claude|gemini|skill)\./i.test(name);
  const namesakes = isTelling ? files.glob(`**/${name}`) : [];
  return namesakes.length === 1 ? namesakes[0] : undefined;
}

/** What to write for an import that finds nothing. A file that merely has the same name is only suggested. */
export function repairOf(files: Files, importer: SourceFile, token: ImportOutcome): Fix | undefined {
  const written = barePath(token.specifier);
  const start = token.at.range[0] + 1;
  const end = start + written.length;
  if (!isInRepository(importer.path) || importer.text.slice(start, end) !== written) return undefined;

  const asWritten = files.resolve(posix.dirname(importer.path), written);
  if (files.stat(asWritten, importer.path) === "file") {
    if (!/^[.,;:!?)。，、；：）]/.test(token.specifier.slice(written.length))) return undefined;
    const edits: Fix["edits"] = [{ path: importer.path, range: [end, end], text: " " }];
    return { title: `Put a space after @${written}`, safety: "safe", edits };
  }

  const certain = fileMeantBy(files, importer, written)?.via ?? inOtherCase(files, asWritten);
  const target = certain ?? onlyFileNamed(files, posix.basename(written));
  if (target === undefined || !isInRepository(target) || files.realPath(target) === importer.path)
    return undefined;
  const relative = pathFrom(importer.path, target);
  if (/\s/.test(relative)) return undefined;
  const needsDot = !relative.startsWith("../") && (written.startsWith("./") || !/^[A-Za-z.]/.test(relative));
  const text = needsDot ? `./${relative}` : relative;
  return {
    title: `Write @${text}`,
    safety: certain === undefined ? "suggestion" : "safe",
    edits: [{ path: importer.path, range: [start, end], text }],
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
