import type { Range } from "@loadlint/core";
import { wordsAround } from "../../reading/excuses.ts";
import { endOf, type Passage } from "../../reading/passages.ts";
import { wordSet } from "../../reading/words.ts";
import { extensionOf } from "../../repository/paths.ts";
import { bare, type Mention } from "./mentions.ts";
import type { Scope } from "./scope.ts";

/** How much of a missing path is there. */
interface Footing {
  /** Leading names that exist, from the best starting folder. */
  matched: number;
  lacking: number;
  /** Whether its folder exists anywhere. */
  hasParent: boolean;
}

const USUAL_FOLDERS = wordSet(`
  src lib docs doc scripts tests test packages apps crates cmd internal pkg services tools config .github
`);
/** Names that stand for a kind of file or a product more often than for one file. */
const GENERIC =
  /^(?:(?:agents?|claude|gemini|soul|skill|memory|user|hermes)\.(?:\w+\.)?md|(?:node|next|nuxt|vue|react|three|d3|chart|express|nest|ember|alpine|solid|p5|video|socket|highlight|pdf|day|moment|auth|llama|whisper)\.(?:js|cpp))$|^[._]\w[\w-]*\.|^\w\.\w$/i;
const POINTS_AT =
  /\b(?:see|read|edit|update|check|consult|follow|(?:defined|lives?|is|are|documented|described) in|entry point is):? (?:the )?$/i;

/** The paths of a document that exist. A name among them is likely to be meant as one too. */
export class Company {
  readonly #subjects = new Set<Passage | undefined>();
  readonly #extensions = new Map<Range, Set<string>>();

  add({ role, passage, text }: Mention): void {
    if (role === "subject") this.#subjects.add(passage.parent);
    const extensions = this.#extensions.get(passage.section) ?? new Set();
    this.#extensions.set(passage.section, extensions.add(extensionOf(text)));
  }

  /** Whether it is one entry in a list or table of paths. */
  isListed({ role, passage }: Mention): boolean {
    return role === "subject" && this.#subjects.has(passage.parent);
  }

  hasKin({ passage, text }: Mention): boolean {
    return this.#extensions.get(passage.section)?.has(extensionOf(text)) ?? false;
  }
}

/** Whether a word that names nothing was meant as a path in this repository. The vaguer, the more it takes. */
export function claimsToExist(scope: Scope, mention: Mention, footing: Footing, company: Company): boolean {
  const { text, shape, role } = mention;
  const names = bare(text).split("/");
  const isUsual = USUAL_FOLDERS.has(names[0] ?? "");
  if (text.startsWith("/")) {
    return shape === "source" && !text.endsWith(".js") && footing.matched > 0 && footing.lacking === 1;
  }
  if (role === "program") return shape === "source" || footing.matched > 0 || isUsual;
  if (names.length === 1) return isMeantAsName(scope, mention, company);
  if (text.startsWith("../") && footing.matched === 0) return footing.lacking === 1 && shape === "source";
  if (shape === "source")
    return footing.matched > 0 || footing.hasParent || isUsual || company.isListed(mention);
  if (shape === "data") return footing.matched > 0 || (isUsual && role !== "span");
  if (footing.matched === 0 || isAboutBranches(scope, mention)) return false;
  if (shape === "folder") return true;
  return !/\.[^/]*$/.test(text) && (isUsual || footing.matched > 1 || company.isListed(mention));
}

function isMeantAsName({ document, repository }: Scope, mention: Mention, company: Company): boolean {
  const { text, shape, role, passage } = mention;
  if (GENERIC.test(bare(text)) || shape === "unclear") return false;
  if (company.isListed(mention)) return true;
  if (shape !== "source" || role === "argument" || !repository.hasExtension(extensionOf(text))) return false;
  return (
    company.hasKin(mention) ||
    POINTS_AT.test(wordsAround(document.text, [mention.start, endOf(mention)], passage)[0])
  );
}

/** `docs/fix-typo` is a branch where the text is about branches. */
function isAboutBranches({ document }: Scope, { passage }: Mention): boolean {
  for (let at: Passage | undefined = passage; at; at = at.kind === "heading" ? undefined : at.parent) {
    const [start, end] = at.range;
    if (/branch|分支|ブランチ|브랜치/i.test(document.text.slice(start, Math.min(end, start + 1000))))
      return true;
  }
  return false;
}
