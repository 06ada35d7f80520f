import type { Files, RuleScope } from "@loadlint/core";
import { generatedMark, inFolder, memoize, nameOf } from "@loadlint/kit";
import type { Repository } from "../../places.ts";
import type { ScopedFile } from "../../scopes.ts";

type Pattern = RuleScope["patterns"][number];

/** A longer pattern is not judged, since taking it apart would not be linear. */
const LONGEST_PATTERN = 300;

/** A short rule was written by hand, for files that were there. */
const isLong = ({ file }: ScopedFile): boolean => file.text.length >= 1000;

/** Every path on a line of its own, in lower case, so that one search finds those that hold a word. */
const listingOf = memoize((files: Files) => {
  const paths = files.glob("**");
  const starts = new Map<number, string>();
  let text = "";
  for (const path of paths) {
    starts.set(text.length, path);
    text += `${path.toLowerCase().replaceAll("\n", " ")}\n`;
  }
  return { paths, starts, text };
});

/** The longest run of plain characters, which each match must hold. */
const telltaleOf = (pattern: string): string =>
  (pattern.replace(/\{.*\}|\[.*\]|\(.*\)/g, "*").match(/\w[\w./-]*\w|\.\w+/g) ?? [])
    .reduce((longest, word) => (word.length > longest.length ? word : longest), "")
    .toLowerCase();

function matchesAFile(files: Files, { text: pattern, matches }: Pattern): boolean {
  const { paths, starts, text } = listingOf(files);
  const word = telltaleOf(pattern);
  if (word === "") return paths.some((path) => matches(path));
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, text.indexOf("\n", at))) {
    if (matches(starts.get(text.lastIndexOf("\n", at) + 1) ?? "")) return true;
  }
  return false;
}

/** The steps before the first wildcard. */
const fixedStartOf = (pattern: string): string =>
  pattern.replace(/^\.?\//, "").replace(/(?:^|\/)[^/]*[*?{[].*$|\/$/s, "");

/** Whether the files that it is for are yet to come, would be left out of a checkout, or are not listed although they exist. */
function isForUnseenFiles(files: Files, base: string, { text, matches }: Pattern): boolean {
  const samples = ["", "x"].map((filler) =>
    inFolder(
      base,
      text
        .replace(/^\.?\/|\*\*\//g, "")
        .replace(/\{([^,{}]*)[^{}]*\}/g, "$1")
        .replace(/\*+|\?/g, filler),
    ),
  );
  const start = inFolder(base, fixedStartOf(text));
  return (
    /(?:^|\/)(?:node_modules|vendor|\.git)(?:\/|$)/.test(text) ||
    [...samples, start].some((path) => files.isIgnored(path) || files.isAbsent(path)) ||
    files.isIgnored(`${start}/`) ||
    files.list(start).join() === ".gitkeep" ||
    // A linked folder and a nested repository are not listed.
    (fixedStartOf(text) !== "" &&
      files.stat(start) === "directory" &&
      (files.realPath(start) !== start || files.stat(`${start}/.git`) !== "missing")) ||
    samples.some((path) => files.stat(path) === "file" && matches(path))
  );
}

/** Whether a pattern names a place that is gone from a folder which is still there. Tests may be yet to come. */
function namesLostPlace(files: Files, base: string, { text }: Pattern): boolean {
  const start = fixedStartOf(text);
  const [top = "", ...rest] = start.split("/");
  if (rest.length === 0 || /(?:^|\/)_*(?:tests?|specs?|e2e)_*$/i.test(start)) return false;
  return files.stat(inFolder(base, top)) === "directory" && files.stat(inFolder(base, start)) === "missing";
}

/** Whether the name of a lost place turns up in another folder. */
function hasMoved(files: Files, { text }: Pattern): boolean {
  const name = nameOf(fixedStartOf(text)).toLowerCase();
  return [`/${name}/`, `/${name}\n`].some((step) => listingOf(files).text.includes(step));
}

/** The patterns of a rule that match no file. */
export interface DeadPatterns {
  rule: ScopedFile;
  dead: Pattern[];
  /** Whether the rule has no other. */
  isWhole: boolean;
}

/**
 * The dead patterns that deserve a word. One that names a place which has moved always does. Others must leave a
 * rule with none that works, since lists often hold a spare extension, and only if few rules are in that state:
 * many are a bundle for all languages, or the plan of a project that is not written yet.
 */
export function findDeadPatterns(
  { files, agents }: Repository,
  rules: readonly ScopedFile[],
): DeadPatterns[] {
  const found = rules.map((rule) => {
    const { patterns, faults } = rule.scope;
    const base = agents.ownerOf(rule.file.via);
    const dead = patterns.filter(
      (each) =>
        each.text.length <= LONGEST_PATTERN &&
        !matchesAFile(files, each) &&
        !isForUnseenFiles(files, base, each),
    );
    const lost = dead.filter((each) => namesLostPlace(files, base, each));
    const isWhole = dead.length > 0 && dead.length === patterns.length && faults.length === 0;
    return {
      rule,
      dead,
      lost,
      isWhole,
      isForLanguage: dead.every(({ text }) => /^(?:\*\*\/)?\*\./.test(text)),
    };
  });
  const idle = found.filter(({ isWhole, lost }) => isWhole && lost.length === 0);
  const scoped = rules.filter(({ scope }) => scope.patterns.length > 0);
  const isPlan =
    idle.length >= 3 && (idle.length * 2 >= scoped.length || idle.some(({ rule }) => isLong(rule)));
  const isBundle = idle.filter(({ isForLanguage }) => isForLanguage).length >= 2;
  return found.flatMap(({ rule, dead, lost, isWhole, isForLanguage }) => {
    // A pattern such as *.test.ts is a naming convention, which may wait for its first file.
    const isConvention = isForLanguage && dead.every(({ text }) => /\*\.\w+\./.test(text));
    // A long rule that names no place comes from a pack, and is right for such files whenever they come.
    const isStock = isLong(rule) && dead.every(({ text }) => fixedStartOf(text) === "");
    const isGenerated = generatedMark(rule.file.text) !== undefined;
    const isSpare = isPlan || (isBundle && isForLanguage) || isConvention || isStock || isGenerated;
    const moved = lost.filter((each) => hasMoved(files, each));
    if (isWhole && (lost.length > 0 || !isSpare)) return [{ rule, dead, isWhole }];
    return moved.length > 0 ? [{ rule, dead: moved, isWhole }] : [];
  });
}
