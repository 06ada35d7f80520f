import { lineAt } from "@loadlint/kit";
import { endOf, type Snippet } from "../../reading/passages.ts";
import { CODE, type Content, hasCode, search } from "../../stale/contents.ts";
import type { Scope } from "../../stale/scope.ts";
import { isAside, matchesIn, statementAt } from "../../stale/statements.ts";
import { wordsOf } from "../missing-name/code-names.ts";
import { contradicts, normal, READS_ENVIRONMENT, valuesHeld } from "./held.ts";
import type { Mismatch } from "./mismatch.ts";
import { isSettingExcused } from "./quoted.ts";

/** A code name, and the value that a document says it has unless it is set. */
interface Claim {
  key: string;
  stated: Snippet;
  /** Written as `name = 3`, which may as well be an order to set it. */
  isAssignment?: boolean;
}

const NAME = String.raw`(?=\w*(?:[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z]))[A-Za-z]\w{5,60}`;
const VALUE = String.raw`\d(?:[\d_]|,\d{3}){0,20}(?:\.\d+)?|[Tt]rue|[Ff]alse`;
const IN_PROSE = new RegExp(
  String.raw`\`(${NAME})\`[^\`\n.;]{0,80}?\b[Dd]efaults?(?::| to| is| =|) [*\`]*(${VALUE})(?=[*\`]*(?:[);]|, | ?\||\.?\r?$|\. ))`,
  "gm",
);
const ASSIGNMENT = new RegExp(String.raw`\`(${NAME}) = (${VALUE})(?=\`)`, "g");
const TABLE =
  /^\uFEFF?(\|[^\n]{0,200}?\|) *\**Default(?: [Vv]alue)?\** *\|.*\r?\n\|[-:| ]+\r?\n(?:\|.*\r?\n?)+/gm;

const ending = ({ 0: all, 1: key = "", 2: text = "", index }: RegExpExecArray, offset = 0): Claim => ({
  key,
  stated: { text, start: offset + index + all.length - text.length },
});

/** Found in the text alone, so that a file whose defaults hold is never parsed. */
function claimsIn(text: string): Claim[] {
  const assigned = matchesIn(text, ASSIGNMENT).map((match) => ({ ...ending(match), isAssignment: true }));
  if (!/[Dd]efault/.test(text)) return assigned;
  const inTables = matchesIn(text, TABLE).flatMap(({ 0: table, 1: head = "", index }) => {
    const between = String.raw`(?:[^|\n]*\|){${head.split("|").length - 3}}`;
    const row = String.raw`^\| *\`(${NAME})\` *\|${between} *\`?(${VALUE})(?=\`? *\|)`;
    return matchesIn(table, new RegExp(row, "gm")).map((match) => ending(match, index));
  });
  return [...assigned, ...matchesIn(text, IN_PROSE).map((match) => ending(match)), ...inTables];
}

const MOST_CLAIMS = 200;
const MOST_FILES = 500;
const OWN_SOURCE =
  /^(?!.*(?:test|spec|example|sample|demo|fixture|mock|bench|vendor)).*\.(?:[cm]?[jt]sx?|py|go|rs|sh)$/i;
const TOKEN = /\d[\d_]*(?:\.\d+)?|true|false/gi;
const DECLARES = /^\s*(?:(?:export|pub|const|static|readonly|private|public) )*$/;
/** How far a record's name, or the rest of a declaration, may be from a line. */
const RECORD_REACH = 600;
const DECLARATION_REACH = 200;

/** The name in any spelling, as `--max-steps` and `DEFAULT_MAX_STEPS` are for `max_steps`. */
const spellings = (key: string): string => wordsOf(key).join("[_-]?");

/** The literal that a line declares. A value passed in a call, or kept in just any record, overrides a default. */
function declaredAt({ path, text }: Content, key: string, index: number): string | undefined {
  const [from, to] = lineAt(text, index);
  const [before, after] = [text.slice(from, index), text.slice(index + key.length, to)];
  const isDeclared = /^(?: ?:[^=]+)? = /.test(after)
    ? /^\S|^$/.test(before) || after.startsWith(":")
    : after.startsWith(":") && /default/i.test(path + text.slice(Math.max(0, from - RECORD_REACH), from));
  return (isDeclared && DECLARES.test(before)) || READS_ENVIRONMENT.test(before)
    ? valuesHeld({ path, text: text.slice(from, to) }, key)[0]
    : undefined;
}

function judge({ key, stated }: Claim, files: Content[]): Mismatch | [] {
  const name = new RegExp(spellings(key), "gi");
  const wanted = normal(stated.text);
  const declared = new Map<string, string>();
  for (const file of files) {
    const { path, text } = file;
    for (const { 0: spelling, index } of matchesIn(text, name)) {
      const [from, to] = lineAt(text, index);
      const isOpen = /[([{|?:=]\s*$/.test(text.slice(Math.max(from, to - 4), to));
      const words = text.slice(from, isOpen ? to + DECLARATION_REACH : to);
      if (words.match(TOKEN)?.some((token) => normal(token) === wanted)) return [];
      const held = spelling === key && OWN_SOURCE.test(path) ? declaredAt(file, key, index) : undefined;
      if (held !== undefined && !declared.has(held)) declared.set(held, path);
    }
  }
  const [first] = declared;
  const values = [...declared.keys()];
  if (!first || new Set(values.map(normal)).size > 1 || !contradicts(values, stated.text, true)) return [];
  return { key, stated, held: first[0], file: first[1] };
}

/** The documented defaults that the repository's source declares otherwise, and that no line of code bears out. */
export function defaultMismatches(scope: Scope): Mismatch[] {
  const { document, repository } = scope;
  const claims = claimsIn(document.text).slice(0, MOST_CLAIMS);
  if (claims.length === 0 || !hasCode(repository)) return [];
  const anyName = new RegExp([...new Set(claims.map(({ key }) => spellings(key)))].join("|"), "i");
  const files = search(scope, anyName, CODE, MOST_FILES);
  if (!files || files.length === MOST_FILES) return [];
  return claims.flatMap((claim) => {
    const { key, stated, isAssignment } = claim;
    // Several values of one name are its choices, or belong to several things.
    if (claims.some((other) => other.key === key && other.stated.text !== stated.text)) return [];
    const mismatch = judge(claim, files);
    if (Array.isArray(mismatch)) return [];
    const statement = statementAt(document, [stated.start, endOf(stated)]);
    const isExcused = isAssignment ? isSettingExcused : isAside;
    return statement && !statement.block && !isExcused(document, statement) ? mismatch : [];
  });
}
