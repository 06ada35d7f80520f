import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import type { Schema } from "../plugins/schema.ts";
import { configError, type Origin, suggestName, within } from "./errors.ts";

// zod/mini ships without messages.
z.config(english());

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const property = (value: unknown, key: PropertyKey): unknown =>
  typeof value === "object" && value !== null ? (value as Record<PropertyKey, unknown>)[key] : undefined;

/** The keys that a zod object allows at a path. Standard Schema has no way to ask, so others give nothing. */
function allowedKeys(schema: unknown, path: readonly PropertyKey[]): string[] | undefined {
  const definition = property(property(schema, "_zod"), "def");
  const inner = property(definition, "innerType");
  if (inner) return allowedKeys(inner, path);
  const shape = property(definition, "shape");
  const [key, ...rest] = path;
  if (key !== undefined)
    return allowedKeys(property(shape, key) ?? property(definition, "element") ?? null, rest);
  const catchall = property(property(property(property(definition, "catchall"), "_zod"), "def"), "type");
  return isRecord(shape) && (catchall ?? "never") === "never" ? Object.keys(shape) : undefined;
}

function rejectUnknownKeys(
  schema: Schema,
  path: readonly PropertyKey[],
  value: unknown,
  origin: Origin,
  noun: string,
) {
  const allowed = allowedKeys(schema, path);
  const object = path.reduce(property, value);
  const unknown =
    allowed && isRecord(object) ? Object.keys(object).find((key) => !allowed.includes(key)) : undefined;
  if (allowed && unknown !== undefined) {
    throw configError(
      within(origin, ...path),
      `unknown ${noun} "${unknown}". ${suggestName(unknown, allowed)}`,
    );
  }
}

/** The value as its schema reads it, defaults filled in. `noun` is what its keys are called in an error. */
export function validate<Output>(
  schema: Schema<Output>,
  value: unknown,
  origin: Origin,
  noun: string,
): Output {
  rejectUnknownKeys(schema, [], value, origin, noun);
  const result = schema["~standard"].validate(value);
  if (result instanceof Promise)
    throw configError(origin, "its schema is asynchronous, which is not supported.");
  if (!result.issues) return result.value;
  const [issue] = result.issues;
  const path = (issue?.path ?? []).map((part) => (typeof part === "object" ? part.key : part));
  // A misspelt key also makes the right one look missing, and the misspelling is the better thing to report.
  for (const at of [path, path.slice(0, -1)]) rejectUnknownKeys(schema, at, value, origin, noun);
  const problem = (issue?.message ?? "invalid")
    .replace(/^Invalid (?:input|option): /, "")
    .replace(/\.$/, "")
    .replace("expected record", "expected an object of names and settings");
  const isMissing = path.reduce(property, value) === undefined;
  throw configError(
    within(origin, ...path),
    isMissing ? "this is required. Add it." : `${problem}. Correct the value.`,
  );
}

/** The options of a rule or an agent, which need not have a schema. */
export function validateOptions(
  schema: Schema | undefined,
  options: Record<string, unknown>,
  origin: Origin,
): unknown {
  if (schema) return validate(schema, options, origin, "option");
  const [key] = Object.keys(options);
  if (key !== undefined)
    throw configError(origin, `unknown option "${key}". It takes no options, so remove them.`);
  return options;
}
