import { sumOf } from "../../lists.ts";
import { blocksOf, lengthOf, sectionsOf, textOf, type Block, type Section } from "../outline/types.ts";
import { sectionsPlacedBy } from "./citations.ts";
import { isMap, isSeries, type Occasion } from "./occasions.ts";
import { LEAST_SHARE, unboundedIn } from "./parting.ts";
import { rulesIn, type Contents, type Rule } from "./rules.ts";
import { proseIn } from "./shapes.ts";
import { isTelling } from "./titles.ts";

/** About the length of a pointer, and of each subsection that it names. The text that is written is measured again. */
export const POINTER_LENGTH = 220;
const SUBJECT_LENGTH = 25;
/** A longer page holds more than one task needs. */
const LONGEST_PAGE = 12_000;

export const RISKS = {
  /** For each thousand characters, and for each thousand past the longest page. */
  text: 0.3,
  excess: 5,
  /** For the reach of the rules that leave although their occasion does not bound them. */
  lost: 1.5,
  /** For that of the others, by how likely a task is to need one without meeting the condition. */
  bounded: { rare: 0.1, some: 0.5, everyday: 1.2 },
  /** The reach of a character of running text, which may state a convention as a fact. */
  prose: 0.003,
  /** Text that places another section above or below itself. */
  reference: 12,
  /** Much of the section has to stay. */
  parted: 12,
  /** For each subsection that stays while its siblings go. */
  stranded: 6,
  subsection: 3,
  numbered: 6,
  amongRules: 10,
};

const reachOf = (rules: readonly Rule[]): number => sumOf(rules, ({ reach }) => reach);

/** The move of some blocks of a section, with what it saves and risks. */
export function offerOf(contents: Contents, section: Section, occasion: Occasion, blocks: Block[], risk = 0) {
  const [leaving, length] = [new Set(blocks), lengthOf(blocks)];
  const gone = sectionsOf(section)
    .slice(1)
    .filter((each) => sectionsOf(each).every((inside) => inside.blocks.every((block) => leaving.has(block))));
  // With no subheadings to list, the pointer for a subject lists labels or names.
  const listed =
    occasion.by === "subject" && gone.length < 2 ? 5 : gone.filter(({ parent }) => parent === section).length;
  const saved =
    length +
    lengthOf(gone.flatMap(({ heading }) => heading ?? [])) -
    POINTER_LENGTH -
    listed * SUBJECT_LENGTH;
  const { text } = contents.document;
  if (!isSeries(occasion) && !isMap(occasion)) {
    if (length < lengthOf(blocksOf(section)) * LEAST_SHARE) risk += RISKS.parted;
    const isStranded = (each: Section) =>
      isTelling(each) && !blocksOf(each).some((block) => leaving.has(block));
    risk += section.sections.filter(isStranded).length * RISKS.stranded;
    if (sectionsPlacedBy(textOf(text, blocks), section).length > 0) risk += RISKS.reference;
    if (occasion.scope !== "rare" && section.sections.length > 1)
      risk += (Math.max(0, length - LONGEST_PAGE) * RISKS.excess) / 1000;
  }
  const unbounded = unboundedIn(contents, blocks, occasion);
  const prose = sumOf(blocks, (block) => proseIn(textOf(text, [block])));
  const bounded = reachOf(rulesIn(contents, blocks)) - reachOf(unbounded) + prose * RISKS.prose;
  const exposure = RISKS.bounded[isSeries(occasion) ? "rare" : (occasion.scope ?? "everyday")];
  risk += occasion.risk + (length * RISKS.text) / 1000 + bounded * exposure;
  return { section, occasion, blocks, saved, risk: risk + reachOf(unbounded) * RISKS.lost };
}
