import { createLinter, overlay } from "loadlint";

/** Numbered lines of `width` characters each, line end included, that are neither bans nor commands. */
export const filler = (count, label = "item", width = 50) =>
  Array.from({ length: count }, (_, index) => `- ${label} ${index} `.padEnd(width - 2, "x") + ".\n").join("");

const labelOf = (title) =>
  title
    .slice(0, 20)
    .toLowerCase()
    .replace(/[^a-z]/g, "");

/** A section of about `size` characters. */
export const section = (title, size, depth = 2) =>
  `${"#".repeat(depth)} ${title}\n\n${filler(Math.round(size / 50), labelOf(title))}\n`;

/** The same in one line of a list, which is many times as quick to parse. */
export const longSection = (title, size, depth = 2) =>
  `${"#".repeat(depth)} ${title}\n\n${filler(1, labelOf(title), Math.round(size / 50) * 50)}\n`;

export const HERMES_ONLY = { codex: false, "claude-code": false, "gemini-cli": false };
export const CODEX_ONLY = { hermes: false, "claude-code": false, "gemini-cli": false };

const RULES = {
  "truncation/dropped-text": "error",
  "truncation/cut-in-subfolder": "warn",
  "truncation/near-cap": "warn",
};

const linterFor = (config) => createLinter({ extends: [], rules: RULES, ...config });

export const problemsIn = async (files, config) =>
  (await linterFor(config).lint(overlay(null, files))).problems;

/** Runs `--fix --unsafe`. `files` is the whole repository afterwards. */
export async function split(before, config, workspace = overlay(null, before)) {
  const { changes, report, refused } = await linterFor(config).fix(workspace, { apply: "unsafe" });
  const changed = Object.fromEntries(changes.map(({ path, after }) => [path, after]));
  return {
    files: { ...before, ...changed },
    changed: Object.keys(changed),
    left: report.problems.map(({ rule, path }) => `${rule} ${path}`),
    refused: refused.map(({ reason }) => reason),
  };
}

/** Moving a line may change its heading level and the addresses of its links. */
const wordsOf = (line) =>
  line
    .replace(/^\uFEFF?#+ /, "")
    .replace(/\]\([^)]*\)/g, "]")
    .replace(/^\uFEFF?(\[[^\]]+\]:).*/, "$1")
    .trim();

const linesIn = (files) =>
  Object.values(files)
    .filter((text) => typeof text === "string")
    .flatMap((text) => text.split(/\r\n|\n|\r/).map(wordsOf))
    .filter(Boolean);

/** The lines that occur less often after than before. */
export function lostLines(before, after) {
  const counts = new Map();
  for (const line of linesIn(after)) counts.set(line, (counts.get(line) ?? 0) + 1);
  return linesIn(before).filter((line) => counts.set(line, (counts.get(line) ?? 0) - 1).get(line) < 0);
}

export const TITLE = "# Lantern\n\nA lamp shop.\n\n";

/** Splits, and checks what must hold for every split. */
export async function splitWhole(before, config) {
  const result = await split(before, config);
  expect(result.refused).toEqual([]);
  expect(result.left).toEqual([]);
  expect(lostLines(before, result.files)).toEqual([]);
  expect((await split(result.files, config)).changed).toEqual([]);
  return result;
}

/** Checks that `--fix --unsafe` changes nothing, and gives the first problem. */
export async function unsplit(files, config) {
  expect(await split(files, config)).toMatchObject({ changed: [], refused: [] });
  return (await problemsIn(files, config))[0];
}

/** The files after a person picks the first problem's first fix. */
export async function picked(files, config) {
  const linter = linterFor(config);
  const workspace = overlay(null, files);
  const [problem] = (await linter.lint(workspace)).problems;
  const { changes } = await linter.fix(workspace, { apply: { problem, fix: problem.fixes[0] } });
  return { ...files, ...Object.fromEntries(changes.map(({ path, after }) => [path, after])) };
}

export const withOptions = (options) => ({ rules: { "truncation/dropped-text": ["error", options] } });
