import type { Cause, Files, Finding, LayerEntry, Range, Span, View } from "@loadlint/core";
import { addTo, countOf, folderOf, lineAt, listOf } from "@loadlint/kit";
import { fixesFor } from "./fixes.ts";
import type { Listing } from "./listings.ts";
import { isSkillFile } from "./origin.ts";

/** From this many alike, one problem stands for all. */
const MANY = 3;

/** What is wrong with one file, for every agent that sees it so. */
export interface Fault {
  entry: LayerEntry;
  cause: Cause;
  at: Span;
  lost?: Range[];
  listings: Set<Listing>;
}

export const titlesOf = ({ listings }: Fault): string[] => [
  ...new Set([...listings].map(({ title }) => title)),
];

/** Faults by file and cause. Several agents that meet the same one share it. */
export class Faults {
  readonly #byKey = new Map<string, Fault>();

  add(listing: Listing, fault: Omit<Fault, "listings">): void {
    const key = `${fault.at.path}\0${fault.cause.code}`;
    const known = this.#byKey.get(key) ?? { ...fault, listings: new Set() };
    this.#byKey.set(key, known);
    known.listings.add(listing);
  }

  /** Each fault with those of its copies in other folders, with those of the files beside it, or with the many that are like it. */
  groups(): Fault[][] {
    const alike = new Map<string, Fault[]>();
    for (const fault of this.#byKey.values()) {
      const { entry, cause } = fault;
      addTo(alike, [entry.kind, cause.code, cause.message, ...titlesOf(fault)].join("\0"), fault);
    }
    return [...alike.values()].flatMap((faults) => {
      const byName = new Map<string, Fault[]>();
      for (const fault of faults) addTo(byName, fault.entry.name, fault);
      if (byName.size >= MANY) return [faults];
      const byPlace = new Map<string, Fault[]>();
      for (const [name, copies] of byName) {
        for (const fault of copies) {
          const { path } = fault.entry;
          addTo(byPlace, copies.length > 1 || isSkillFile(path) ? name : `${folderOf(path)}/`, fault);
        }
      }
      return [...byPlace.values()];
    });
  }
}

/** Where a cause shows in the entry's own file, or else that file's first line. */
export function placeOf(files: Files, { path, cause }: LayerEntry): Span {
  const file = files.open(path);
  if (!file) return { path, range: [0, 0] };
  const own = cause?.evidence?.find((span) => span.path === file.path && span.range[0] < span.range[1]);
  return own ?? { path: file.path, range: lineAt(file.text, 0) };
}

/** All of a group's finding but its message. */
export function findingFor(files: Files, group: readonly Fault[]) {
  const [first, ...others] = group as [Fault, ...Fault[]];
  const { entry, cause, at, lost } = first;
  const titles = titlesOf(first);
  const seenBy: View[] = [...new Set(group.flatMap(({ listings }) => [...listings]))].flatMap(
    ({ views }) => views,
  );
  const names = [...new Set(group.map((fault) => fault.entry.name))];
  const elsewhere = cause.evidence?.filter(({ path }) => path !== at.path) ?? [];
  return {
    at,
    seenBy,
    identity: cause.code,
    ...(lost && { lost }),
    parts: others.map((other) => ({ ...other.at, identity: other.cause.code })),
    related:
      others.length > 0
        ? others.map((other) => ({ ...other.at, message: `The ${other.entry.kind} ${other.entry.name}` }))
        : elsewhere.map((span) => ({ ...span, message: "The other one" })),
    fixes: fixesFor(files, group),
    data: {
      agents: listOf(titles),
      // The verb's ending.
      s: titles.length > 1 ? "" : "s",
      kind: entry.kind,
      count: names.length,
      subject:
        names.length > 1
          ? `${countOf(names.length, entry.kind)} (${listOf(names)})`
          : `the ${entry.kind} ${entry.name}${others.length > 0 ? `, in ${group.length} places` : ""}`,
      cause: cause.code,
      reason: cause.message,
      remedy: cause.remedy ?? "",
    },
  } satisfies Omit<Finding, "messageId">;
}
