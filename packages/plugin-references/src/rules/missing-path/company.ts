import type { Range } from "@loadlint/core";
import type { Passage } from "../../reading/passages.ts";
import { extensionOf } from "../../repository/paths.ts";
import type { Mention } from "./mentions.ts";

/** What became of the other paths in a document. A name among paths that exist is likely to be meant as one too. */
export class Company {
  /** The entries of each list or table, by what introduces it. */
  readonly #lists = new Map<Passage | undefined, { found: number; absent: number }>();
  readonly #extensions = new Map<Range, Set<string>>();

  add({ role, passage, text }: Mention, exists: boolean): void {
    if (role === "subject") {
      const list = this.#lists.get(passage.parent) ?? { found: 0, absent: 0 };
      list[exists ? "found" : "absent"]++;
      this.#lists.set(passage.parent, list);
    }
    if (!exists) return;
    const extensions = this.#extensions.get(passage.section) ?? new Set();
    this.#extensions.set(passage.section, extensions.add(extensionOf(text)));
  }

  /** Whether it is one entry in a list or table, half or more of which are paths that exist. */
  isListed({ role, passage }: Mention): boolean {
    const list = role === "subject" ? this.#lists.get(passage.parent) : undefined;
    return list !== undefined && list.found >= Math.max(1, list.absent);
  }

  /** Whether its section names a file of the same type that exists. */
  hasKin({ passage, text }: Mention): boolean {
    return this.#extensions.get(passage.section)?.has(extensionOf(text)) ?? false;
  }
}
