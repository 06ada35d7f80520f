import { LoadlintError } from "@loadlint/core";
import { LineIndex } from "@loadlint/core/engine";
import { type ParseError, parse, printParseErrorCode, visit } from "jsonc-parser";

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };
const MAX_DEPTH = 100;

/** `CloseBraceExpected` as "close brace expected". */
const inWords = (code: string): string => code.replace(/\B[A-Z]/g, " $&").toLowerCase();

/** JSON as people write it, with comments and trailing commas. A repeated key is an error, as one value would be lost. */
export function parseJson(text: string, name: string): unknown {
  const fail = (offset: number, problem: string): never => {
    const { line, column } = new LineIndex(text).position(offset);
    throw new LoadlintError(`${name}:${line}:${column}: ${problem}`);
  };
  const open: Set<string>[] = [];
  const enter = (offset: number) => {
    if (open.push(new Set()) > MAX_DEPTH) fail(offset, `past the nesting limit of ${MAX_DEPTH}. Flatten it.`);
  };
  const leave = () => void open.pop();
  const onObjectProperty = (key: string, offset: number) => {
    if (open.at(-1)?.has(key)) fail(offset, `the key "${key}" is given twice. Merge the two.`);
    open.at(-1)?.add(key);
  };
  const onError = (code: ParseError["error"], offset: number) =>
    fail(offset, `not valid JSON (${inWords(printParseErrorCode(code))}). Correct the syntax there.`);
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty,
      onError,
    },
    OPTIONS,
  );
  return parse(text, [], OPTIONS);
}
