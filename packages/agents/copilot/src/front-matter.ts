import type { Range, SourceFile } from "@loadlint/core";
import { memoize } from "@loadlint/kit";
import { isEverything, locatePatterns, type Pattern, splitAtCommas } from "../../shared/patterns.ts";

/** One top-level key, as it is written. */
export interface Field {
  name: string;
  key: Range;
  /** From after the colon to the end of its last indented or listed line. */
  value: Range;
}

/** The front matter of a rule file, as Copilot reads it. */
export interface Header {
  fields: Field[];
  isYaml: boolean;
  /** `applyTo`, or failing that `paths`. */
  scope: Field | undefined;
  patterns: Pattern[];
  description: Pattern | undefined;
  excludedAgents: unknown[];
}

// YAML can nest, and real front matter stays far below this.
const MAX_YAML_LENGTH = 20_000;

export function fieldsIn(text: string, [start, end]: Range): Field[] {
  const block = text.slice(start, end);
  // YAML lets all the keys be indented, as long as they are in line.
  const indent = /^\S/m.test(block) ? "" : (/^ {1,100}(?=\S)/m.exec(block)?.[0] ?? "");
  const field = new RegExp(
    String.raw`^${indent}([\w-]+)[ \t]*:[ \t]*(.*(?:(?:\r?\n)+${indent}[ \t\]-].*)*)`,
    "gm",
  );
  return Array.from(block.matchAll(field), ({ 0: whole, 1: name = "", 2: value = "", index }) => {
    const key = start + index + indent.length;
    const from = start + index + whole.length - value.length;
    return {
      name,
      key: [key, key + name.length],
      value: [from, from + value.trimEnd().length],
    };
  });
}

/** The lines between the dashes, if the first of them is at `from`. Any line that starts with dashes closes them. */
export function blockAt(text: string, from: number): Range | undefined {
  const opening = /\uFEFF?---[ \t]*\r?\n/y;
  opening.lastIndex = from;
  const end = opening.test(text) ? text.indexOf("\n---", opening.lastIndex - 1) : -1;
  return end === -1 ? undefined : [opening.lastIndex, end + 1];
}

async function parse(yaml: string): Promise<Record<string, unknown> | undefined> {
  if (yaml.length > MAX_YAML_LENGTH) return undefined;
  const library = await import("yaml");
  try {
    return Object(library.parse(yaml, { logLevel: "error" }));
  } catch {
    return undefined;
  }
}

/** Where the YAML is broken, the key's own line is read: less its outer quotes or, lacking those, its comment. */
function lineOf(value: string): string {
  const line = (value.split("\n", 1)[0] ?? "").trim();
  return /^(["'])(.*)\1$/.exec(line)?.[2] ?? line.replace(/(?:^|\s)#.*/, "");
}

function patternsIn(value: unknown): string[] {
  if (typeof value === "string") return splitAtCommas(value);
  const items = Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
  return items.map((item) => item.trim()).filter((item) => item !== "");
}

export const headerOf = memoize(async ({ text }: SourceFile): Promise<Header> => {
  const block = blockAt(text, 0);
  const fields = block ? fieldsIn(text, block) : [];
  const named = (name: string) => fields.find((field) => field.name === name);
  const data = block ? await parse(text.slice(...block)) : {};
  const scope = named("applyTo") ?? named("paths");
  const value = scope && (data ? data[scope.name] : lineOf(text.slice(...scope.value)));
  const [description, written] = [data?.description, named("description")];
  return {
    fields,
    isYaml: data !== undefined,
    scope,
    patterns: scope ? locatePatterns(patternsIn(value), text, scope.value) : [],
    description:
      written && typeof description === "string"
        ? { text: description.replace(/\s+/g, " ").trim(), range: written.value }
        : undefined,
    excludedAgents: [data?.excludeAgent].flat(),
  };
});

/** Whether the CLI loads the file at start-up. */
export const isUnscoped = ({ patterns }: Header): boolean => patterns.every(({ text }) => isEverything(text));
