import { distance } from "fastest-levenshtein";
import { LoadlintError } from "../text/errors.ts";

/** Where a setting was written: its file or flag, and the keys that lead to it. */
export interface Origin {
  source: string;
  keys: readonly PropertyKey[];
}

export const within = ({ source, keys }: Origin, ...more: PropertyKey[]): Origin => ({
  source,
  keys: [...keys, ...more],
});

export function configError({ source, keys }: Origin, problem: string): LoadlintError {
  const key = keys.map((part, index) =>
    typeof part === "number" ? `[${part}]` : `${index > 0 ? "." : ""}${String(part)}`,
  );
  return new LoadlintError([source, key.join(""), problem].filter(Boolean).join(": "));
}

const MOST_LISTED = 10;

/** A sentence that offers the nearest valid name, or all of them when none is near. */
export function suggestName(name: string, valid: readonly string[]): string {
  const wanted = name.slice(0, 100).toLowerCase();
  const withoutPrefix = (id: string) => id.slice(id.indexOf("/") + 1);
  const cost = (candidate: string) =>
    Math.min(distance(wanted, candidate), distance(withoutPrefix(wanted), withoutPrefix(candidate)) + 1);
  const nearest = valid.toSorted((a, b) => cost(a.toLowerCase()) - cost(b.toLowerCase()))[0];
  if (nearest === undefined) return "There are none to choose from.";
  if (cost(nearest.toLowerCase()) <= Math.max(2, wanted.length / 2)) return `Did you mean "${nearest}"?`;
  return valid.length > MOST_LISTED
    ? `No valid name is close; the nearest is "${nearest}".`
    : `Use one of: ${valid.join(", ")}.`;
}
