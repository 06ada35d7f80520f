import type { Document } from "@loadlint/core";
import { memoize, wordSet } from "@loadlint/kit";
import { anyOf } from "../../excuses/phrases.ts";
import { endOf, type Snippet } from "../../reading/passages.ts";
import { hasBlank } from "../../reading/placeholders.ts";
import type { Scope } from "../../stale/scope.ts";
import {
  isAside,
  lineAround,
  matchesIn,
  type Named,
  type Statement,
  statementAt,
} from "../../stale/statements.ts";

const NAME = /(?<![\w/-])[A-Z][A-Z\d]{0,30}(?:_[A-Z\d]{1,30}){1,8}(?![\w*{<[/-]|\.\w)/g;
const READ = /(?:\$\{?|\$env:|\benv\.|\bexport )$/;
const SHELLS = wordSet("sh bash zsh shell console env dotenv ini properties");
const CALLED_VARIABLE =
  /\| ?variables? ?\||\benv(?:s|ironment|[ -]?vars?)?\b|環境変数|环境变量|환경 ?변수|окружения|de ambiente|de entorno/i;

const ABSENT_BEFORE = anyOf(
  String.raw`\b(?:no|not|never|nor|don't|instead of|rather than|avoid|without|introduce|invent)\b[^,;:()]{0,40}$`,
);
const ABSENT_AFTER = anyOf(
  String.raw`^[^;]{0,60}\b(?:not (?:used|read|needed|supported|exist|implemented)|n't exist|unused|ignored|no effect|gone)\b`,
);

/** Set in a hosting service's dashboard or on another machine, and read there. */
const SET_ELSEWHERE =
  /\b(?:dashboard|your shell|bashrc|zshrc|platform|automatically|injected|provided by)\b/i;

const speaksOfVariables = memoize(({ text }: Document) => CALLED_VARIABLE.test(text));

function isVariable(document: Document, name: Snippet, statement: Statement): boolean {
  const { text } = document;
  const { block } = statement;
  const line = lineAround(text, [name.start, endOf(name)]);
  const isSet = /^=(?!=)/.test(line.after);
  if (block) {
    const isShell = SHELLS.has(block.language) || block.language === "";
    // A variable that the file's commands set and then expand is their own.
    const isLocal = () => text.includes(`$${name.text}`) || text.includes(`\${${name.text}`);
    return isShell && isSet && !isLocal() && /^[\s$#]*(?:export )?(?:\w+=\S* )*$/.test(line.before);
  }
  if (READ.test(line.before)) return !line.before.endsWith("$") && !line.before.endsWith("{");
  if (isSet) return /(?:^|[`\s])$/.test(line.before) && !/\b(?:make|just) [^`]*$/.test(line.before);
  if (!line.before.endsWith("`") || !speaksOfVariables(document)) return false;
  const { before, after, leads } = statement;
  return CALLED_VARIABLE.test([before, after, ...leads.slice(0, 2)].join(" "));
}

/** What may be variables, from the text alone. */
export const variableNamesIn = (document: Document): string[] =>
  matchesIn(document.text, NAME).flatMap(({ 0: name, index }) =>
    document.text[index + name.length] === "=" ||
    speaksOfVariables(document) ||
    READ.test(document.text.slice(Math.max(0, index - 8), index))
      ? name
      : [],
  );

export const variablesIn = ({ document, mayBeGeneric }: Scope): Named[] =>
  matchesIn(document.text, NAME).flatMap(({ 0: text, index: start }) => {
    const name = { text, start };
    const statement = statementAt(document, [start, endOf(name)]);
    // The blocks of a rule file show how to use a tool.
    if (mayBeGeneric && statement?.block) return [];
    return statement && isVariable(document, name, statement) ? { ...name, statement } : [];
  });

/** Whether the text does not say that the project reads the variable today. */
export function isVariableExcused(document: Document, { text, statement }: Named): boolean {
  const { before, after } = statement;
  return (
    hasBlank(text.toLowerCase()) ||
    /(?:^|_)(?:NEW|EXAMPLE|VAR|VARIABLE)(?:_|$)/.test(text) ||
    ABSENT_BEFORE.test(before) ||
    ABSENT_AFTER.test(after) ||
    SET_ELSEWHERE.test(`${before} ${after}`) ||
    isAside(document, statement)
  );
}
