import type { Excerpt, LoaderContext } from "@loadlint/core";
import type { Skill } from "@loadlint/kit";
import { xmlEscaped } from "./text.ts";

/** A verdict on a skill that its author cannot have meant to lose. `key` is the one to blame. */
export const unlisted = (code: string, message: string, remedy: string, key?: string) => ({
  status: "unlisted" as const,
  code,
  message,
  remedy,
  ...(key && { key }),
});

/** The verdict on a skill that only a person may invoke. */
export const manualOnly = ({ fields }: Skill) =>
  fields["disable-model-invocation"] === true
    ? { status: "hidden" as const, code: "manual-only", message: "disable-model-invocation is set" }
    : undefined;

/** A `<skill>` element, as three agents write it. */
export function skillElement(
  context: LoaderContext,
  { label }: Skill,
  description: Excerpt | undefined,
  { location, indent }: { location: string; indent: string },
): (Excerpt | string)[] {
  const child = (tag: string, text: Excerpt | string) => [`${indent}  <${tag}>`, text, `</${tag}>\n`];
  return [
    `${indent}<skill>\n`,
    ...child("name", xmlEscaped(context, label)),
    ...(description ? child("description", xmlEscaped(context, description)) : []),
    ...child("location", location),
    `${indent}</skill>`,
  ];
}

export const byName = (a: Skill, b: Skill): number => Number(a.name > b.name) - Number(a.name < b.name);
