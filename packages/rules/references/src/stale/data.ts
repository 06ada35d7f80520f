import type { SourceFile } from "@loadlint/core";
import { jsonOf, memoize } from "@loadlint/kit";
import { parse as parseJson, type ParseError } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";

/** Bun allows a trailing comma in a manifest. This parser is slow, so it gets only what `jsonOf` refuses. */
function withTrailingCommas(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parseJson(text, errors, { allowTrailingComma: true });
  return errors.length === 0 ? value : undefined;
}

/** The value in a JSON or TOML file, or `undefined` if the file is faulty. */
export const dataOf = memoize((file: SourceFile): unknown => {
  const text = file.text.replace(/^\uFEFF/, "");
  if (!/\.(?:toml|lock)$|Pipfile$/.test(file.via)) return jsonOf(file) ?? withTrailingCommas(text);
  try {
    return parseToml(text, { integersAsBigInt: "asNeeded" });
  } catch {
    return undefined;
  }
});

const isTable = (value: unknown): value is Record<string, unknown> => typeof value === "object" && !!value;

export const entriesOf = (value: unknown): [string, unknown][] =>
  isTable(value) ? Object.entries(value) : [];

/** The values at a dotted path, in which `*` stands for every key of a table or item of a list. */
export const valuesAt = (data: unknown, path: string): unknown[] =>
  path
    .split(".")
    .reduce(
      (values, key) =>
        values.filter(isTable).flatMap((table) => (key === "*" ? Object.values(table) : [table[key]])),
      [data],
    )
    .filter((value) => value !== undefined);

export const stringsAt = (data: unknown, ...paths: string[]): string[] =>
  paths.flatMap((path) => valuesAt(data, path)).filter((value) => typeof value === "string");
