import type { DocumentContext, Files, Range } from "@loadlint/core";
import { generatedMark, MANIFESTS } from "@loadlint/kit";
import { isPersonalFile } from "../../identity.ts";

/**
 * Whether a file stands near the start of the prompt, and people write it. A file for a subfolder arrives after
 * the root's, and so does a rule file whose front matter says when it applies. The page of a published skill
 * states its version for those who install it.
 */
export function opensPrompt({ document, reachedBy, agents, files }: DocumentContext): boolean {
  const isRoots = (path: string): boolean => agents.ownerOf(path) === ".";
  const isLinkedFromRoot = reachedBy.some((path) => isRoots(path) && files.realPath(path) === document.path);
  const isScoped = document.path.includes("/") && /^\uFEFF?---\r?\n/.test(document.text);
  return (
    (isLinkedFromRoot || (isRoots(document.path) && !isScoped)) &&
    !isPersonalFile(document.path, agents) &&
    files.stat("SKILL.md") !== "file" &&
    !generatedMark(document.text)
  );
}

/** "Auto-generated from all plans. Last updated: …" is put back by its script, wherever it is moved. */
export const isWrittenByScript = (line: string): boolean =>
  /^(?:auto-?|automatically )generated (?:from|by) .*\. last updated/.test(line);

/** Whether a line gives the version that a manifest has, which shows that releases keep it in step. */
export function isKeptInStep(line: string, files: Files): boolean {
  const version = /\d+\.\d+\.\d+(?:-[\w.]*\w)?/.exec(line)?.[0];
  if (!version) return false;
  const declaration = new RegExp(
    `^\\s*"?version"?\\s*[:=]\\s*["']?${version.replaceAll(".", "\\.")}["',\\s]`,
    "m",
  );
  return MANIFESTS.some((name) => declaration.test(files.open(name)?.text ?? ""));
}

/** A dated heading, front matter or a generator's stamp changes only when the text under it does. */
export function isMetadata(text: string, [start]: Range, words: string): boolean {
  const frontMatter = /^\uFEFF?---\r?\n[^]*?\n---/.exec(text.slice(0, 2000))?.[0] ?? "";
  return text[start] === "#" || start < frontMatter.length || /^(?:generated|commit|branch)\b/.test(words);
}

/** A row of a table is kept up with its table, and a statement with its year stays true. */
export const isRecord = (line: string): boolean => /^\s*\||\b20\d\d\b/.test(line);
