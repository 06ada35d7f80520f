import { folderOf, isWithin } from "@loadlint/kit";
import { endOf } from "../../reading/passages.ts";
import { inReach, ownFilesNamed } from "../../stale/projects.ts";
import type { Scope } from "../../stale/scope.ts";
import { isAside, matchesIn, statementAt } from "../../stale/statements.ts";
import { contradicts, valuesHeld } from "./held.ts";
import type { Mismatch } from "./mismatch.ts";

/** A setting that people state in words, and whose file goes without saying. */
interface Convention {
  title: string;
  /** Each alternative captures the value. */
  said: RegExp;
  /** The words stand for this value. */
  means?: string;
  /** What the sentence or its heading must also say, and what they must not. */
  about?: RegExp;
  unless: RegExp;
  files: string;
  keys: string;
}

const PRETTIER =
  ".prettierrc .prettierrc.json .prettierrc.yaml .prettierrc.yml .prettierrc.js .prettierrc.cjs prettier.config.js prettier.config.mjs prettier.config.cjs";
const TSCONFIG = "tsconfig.json tsconfig.base.json tsconfig.app.json";
const NEGATED = /\b(?:no|not|never|off|without|disabled?|false|if|when|non)\b|n't/i;

const CONVENTIONS: Convention[] = [
  {
    title: "the line length",
    said: /\b(?:line[ _-]?(?:length|width)|print[ -]?width)(?:[\s*`:=(|]|limit|of|is|to|max(?:imum)?){1,10}(\d{2,3})\b|\b(\d{2,3})[ -](?:char(?:acter)?s?|col(?:umn)?s?)(?: max(?:imum)?)? (?:line|per line|width)|\blines? (?:under|to|at|within|(?:should |must )?(?:not exceed|be under)) (\d{2,3}) char|\b(?:black|ruff|prettier|rustfmt|biome)\b[^\n\d]{0,12}(?:\d spaces?[^\n\d]{0,30})?(\d{2,3})[ -](?:char|col)/dgi,
    unless:
      /commit|subject|markdown|comment|docstring|\bdocs?\b|prose|yaml|sql|swift|kotlin|java\b|dart|c\+\+|soft|prefer|aim|~/i,
    files: `pyproject.toml ruff.toml .ruff.toml setup.cfg .flake8 tox.ini rustfmt.toml .rustfmt.toml biome.json biome.jsonc .editorconfig .golangci.yml .golangci.yaml ${PRETTIER}`,
    keys: "line-length line_length max-line-length max_line_length max_width printWidth lineWidth",
  },
  {
    title: "the coverage threshold",
    said: /\b(\d{2,3}) ?%(?=[^\n%]{0,40}(?:coverage|threshold))|(?:coverage|threshold)[^\n\d]{0,40}(\d{2,3}) ?%/dgi,
    about: /^(?=.*coverage)(?=.*(?:threshold|enforc|gate|fails?\b))/is,
    unless: /\b(?:new|patch|diff|aim|target|goal|current(?:ly)?|critical|core)\b/i,
    files:
      "pyproject.toml .coveragerc setup.cfg pytest.ini tox.ini vitest.config.ts vitest.config.mts vitest.config.js jest.config.js jest.config.ts",
    keys: "fail_under --cov-fail-under lines statements branches functions",
  },
  {
    title: "strict",
    said: /\b(strict(?: mode|: true))|\b(strict) TypeScript\b|\bTypeScript[ *]*[(:,-]?[ *]*(strict)\b(?! typ)/dgi,
    means: "true",
    about: /typescript|tsconfig/i,
    unless: new RegExp(`${NEGATED.source}|react ?\\.?strict|mypy|pyright`, "i"),
    files: TSCONFIG,
    keys: "strict",
  },
  {
    title: "the target",
    said: /\btarget(?:s|ing)?[\s*`:"]{1,6}(ES20\d\d)\b|\b(ES20\d\d)`? target/dgi,
    about: /typescript|tsconfig/i,
    unless: NEGATED,
    files: TSCONFIG,
    keys: "target",
  },
];

function mismatchesOf(scope: Scope, convention: Convention): Mismatch[] {
  const { document, repository } = scope;
  const { title, said, means, about, unless } = convention;
  const paths = inReach(scope, ownFilesNamed(repository, convention.files.split(" ")));
  return (paths.length > 0 ? matchesIn(document.text, said) : []).flatMap((match) => {
    const [start, end] = match.indices?.slice(1).find(Boolean) ?? [0, 0];
    const stated = { text: document.text.slice(start, end), start };
    const held = paths.flatMap((path) => {
      const file = repository.files.open(path);
      const values = file ? convention.keys.split(" ").flatMap((key) => valuesHeld(file, key)) : [];
      return values.map((value) => ({ path, value }));
    });
    const [nearest] = held;
    // Among packages that disagree, nothing says which one is meant.
    const isAbove = nearest && scope.homes.some((home) => isWithin(home, folderOf(nearest.path)));
    if (!isAbove && new Set(held.map(({ value }) => value)).size > 1) return [];
    if (
      !nearest?.value ||
      !contradicts(
        held.map(({ value }) => value),
        means ?? stated.text,
      )
    )
      return [];
    const statement = statementAt(document, [start, endOf(stated)]);
    if (!statement || isAside(document, statement)) return [];
    const words = `${statement.leads[0] ?? ""} ${statement.before}${stated.text}${statement.after}`;
    if (unless.test(words) || about?.test(words) === false || isOtherLanguage(words, nearest.path)) return [];
    // A file that sets the length only for another tool leaves Black at its default.
    if (/\bblack\b/i.test(words) && !repository.files.open(nearest.path)?.text.includes("tool.black"))
      return [];
    return { key: title, stated, means, file: nearest.path, held: nearest.value };
  });
}

const LANGUAGES = [
  {
    words: /python|ruff|black|pep ?8|pytest|flake8/i,
    files: /pyproject|ruff|\.(?:cfg|ini|flake8|coveragerc)$/,
  },
  {
    words: /(?:type|java)script|prettier|biome|eslint|vitest|jest/i,
    files: /prettier|biome|config\.|tsconfig/,
  },
  { words: /\brust/i, files: /rustfmt/ },
  { words: /\bGo\b|golangci/, files: /golangci/ },
];

/** Whether the words name languages or tools, none of which reads the file. */
function isOtherLanguage(words: string, path: string): boolean {
  const named = LANGUAGES.filter((language) => language.words.test(words));
  return named.length > 0 && !named.some(({ files }) => files.test(path));
}

/** The line lengths, thresholds and compiler options that the tools' own files contradict. */
export const conventionMismatches = (scope: Scope): Mismatch[] =>
  CONVENTIONS.flatMap((convention) => mismatchesOf(scope, convention));
