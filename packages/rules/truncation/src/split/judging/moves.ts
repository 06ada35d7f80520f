import { sumOf } from "../../lists.ts";
import { readOutline, titleOf } from "../outline/outline.ts";
import { pinnedRanges } from "../outline/pins.ts";
import { blocksOf, depthOf, lengthOf, sectionsOf, type Block, type Section } from "../outline/types.ts";
import { perFile } from "../project.ts";
import { sectionsPlacedBy } from "./citations.ts";
import { demandsOf, LONGEST_INSTRUCTION } from "./demands.ts";
import { judgeOf, keptBy } from "./occasions.ts";
import { bindingIn, freeBlocksOf, goesAlong, LEAST_SHARE, type Setting } from "./parting.ts";
import { mostRiskFor, riskOfText, RISKS } from "./risks.ts";
import { ARCHITECTURE } from "./themes.ts";
import { isNumbered } from "./titles.ts";
import { isSeries, type Occasion } from "./verdicts.ts";

/** About the length of a pointer, and of each subsection that it names. The text that is written is measured again. */
export const POINTER_LENGTH = 180;
const SUBJECT_LENGTH = 25;
/** Less than this is not worth a pointer. */
const LEAST_MOVE = 450;
/** Less than this is not worth a page, unless others of its kind can share it. */
const LEAST_ALONE = 1000;
/** A numbered subsection with less than this is a step, and stays with the others. */
const LEAST_PART = 1500;
/** Sizes are for a file of this length, and shrink with a shorter one. */
const USUAL_LENGTH = 15_000;
const LONGEST_PAGE = 25_000;

/** A section that may leave, less what has to stay of it. */
export interface Move {
  section: Section;
  /** Missing for text that is needed on every task, and moves only as a last resort. */
  occasion: Occasion | undefined;
  /** Headings are not among them. Each goes wherever text under it does. */
  blocks: Block[];
  saved: number;
  /** Roughly the chance, in percent, that a maintainer would object to it. Only the order matters. */
  risk: number;
  /** It holds bans or duties. */
  binds?: boolean;
  /** The moves that could be made in its stead. */
  inner: Move[];
}

/** What may leave a file. */
export interface Prospect {
  outline: Section;
  /** The outermost ones, in order. */
  moves: Move[];
  /** The most that they can save together. */
  capacity: number;
  /** The factor for sizes that suit a file of usual length. */
  scale: number;
  /** What the user wants kept, and what works only in this file. */
  fixed: ReadonlySet<Block>;
}

const isRule = ({ node }: Block): boolean => node.type === "thematicBreak";

/** What a move has in common with the others that it would share a page with. */
export function kindOf({ occasion }: Move): string | undefined {
  if (occasion?.by !== "theme") return !occasion ? "rest" : occasion.by === "tool" ? "tool" : undefined;
  return occasion.title.theme?.family ?? occasion.title.theme?.title;
}

export const withInner = (move: Move): Move[] => [move, ...move.inner.flatMap(withInner)];

/** The moves that fill a page, alone or with their kind, and in place of any other the ones inside it. */
function worthwhile(moves: readonly Move[], all: readonly Move[], least: number): Move[] {
  return moves.flatMap((move) => {
    const inner = worthwhile(move.inner, all, least);
    const kind = kindOf(move);
    const fillsPage =
      move.occasion?.by === "folder" ||
      lengthOf(move.blocks) >= least ||
      (kind !== undefined &&
        lengthOf([...new Set(all.flatMap((each) => (kindOf(each) === kind ? each.blocks : [])))]) >= least);
    return move.saved > 0 && fillsPage && move.risk <= mostRiskFor(move.saved) ? [{ ...move, inner }] : inner;
  });
}

/** The moves of a file. */
export const prospectOf = perFile((project, document): Prospect => {
  const { text } = document;
  const outline = readOutline(document, pinnedRanges(project.files, project.snapshots, document));
  const demands = demandsOf(document, blocksOf(outline));
  const judge = judgeOf(project, document, outline, demands);
  const scale = Math.min(1, text.length / USUAL_LENGTH);
  const kept = sectionsOf(outline).filter(keptBy(project)).flatMap(blocksOf);
  const fixed = new Set([...kept, ...blocksOf(outline).filter(({ pinned }) => pinned)]);

  const contents = { text, demands, fixed, scale };
  /** The moves of subsections that do not go along with the section above them. */
  const apart: Move[] = [];

  /** Gives what of the section goes along with the one above it, and the moves inside that. */
  function visit(section: Section, above: Setting): Pick<Move, "blocks" | "risk" | "inner"> {
    // A procedure keeps all of its steps, however they are marked.
    const isProcedure = above.scope === "rare" && above.occasion?.about === undefined;
    const isStep = above.isStep === true || (isProcedure && isNumbered(section));
    const verdict =
      section === outline || section === titleOf(outline) || isStep
        ? "unknown"
        : judge(section, { isNested: above.occasion !== undefined, amongRules: above.amongRules === true });

    // Only a second title, and no lesser heading, can stand over unrelated sections.
    if (verdict === "stays" && depthOf(section) > 1) return { blocks: [], risk: 0, inner: [] };
    if (verdict === "stays" || (verdict === "narrowed" && (above.scope ?? "everyday") === "everyday")) {
      for (const child of section.sections) apart.push(...visit(child, { amongRules: true }).inner);
      return { blocks: [], risk: 0, inner: [] };
    }
    const judged = typeof verdict === "object" ? verdict : undefined;
    // "Configuration" under "Cache" is the cache's, and is needed when that is.
    const own = judged?.by === "theme" && above.hasSubject && !isSeries(judged) ? undefined : judged;
    const setting: Setting = {
      ...above,
      isStep,
      inArchitecture:
        above.inArchitecture === true || (own?.by === "theme" && own.title.theme === ARCHITECTURE),
      occasion: isSeries(above.occasion) ? above.occasion : (own ?? above.occasion),
      scope: above.scope === "rare" ? "rare" : (own?.scope ?? above.scope),
      hasSubject: above.hasSubject === true || (own !== undefined && !["theme", "topics"].includes(own.by)),
    };
    const free = freeBlocksOf(contents, section, setting, own);
    const children = section.sections.map((child) => visit(child, setting));
    const blocks = [...free, ...children.flatMap((child) => child.blocks)];
    const inner = children.flatMap((child) => child.inner);
    const risk =
      sumOf(free, (block) => riskOfText(text.slice(...block.range), demands.get(block), setting)) +
      sumOf(children, (child) => child.risk) +
      (free.length > 0 && free.length < section.blocks.length ? RISKS.parted : 0);

    // A closing rule parts the section from the next, and so stays.
    const last = blocksOf(section).at(-1);
    const taken = blocks.filter((block) => block !== last || !isRule(block));
    const length = lengthOf(taken);
    const isPiece = above.occasion !== undefined && isNumbered(section);
    const least = isSeries(own) ? 0 : (isPiece ? LEAST_PART : LEAST_MOVE) * scale;
    const share = length / lengthOf(blocksOf(section));
    // Where only a subsection or two can go, their own headings say better what the pages hold.
    const isHollow =
      (own?.by === "topics" || (own?.by === "theme" && !own.scope && !isSeries(own))) &&
      inner.length > 0 &&
      (share < LEAST_SHARE || inner.some((each) => lengthOf(each.blocks) > length * 0.9));
    const handUp = (moves: Move[]) => {
      if (!above.occasion || isStep || goesAlong(contents, { section, free: blocks, judged }, above))
        return { blocks, risk, inner: moves };
      apart.push(...moves);
      return { blocks: [], risk: 0, inner: [] };
    };
    if (!own || isSeries(above.occasion) || length < least || isHollow) return handUp(inner);
    const leaving = new Set(taken);
    const gone = sectionsOf(section).filter(
      (each) =>
        each !== section &&
        sectionsOf(each).every((inside) => inside.blocks.every((block) => leaving.has(block))),
    );
    const isHuge = own.risk > 0 && (length > LONGEST_PAGE || length > text.length * 0.6);
    const movedText = taken.map(({ range }) => text.slice(...range)).join("\n");
    const move: Move = {
      section,
      occasion: own,
      blocks: taken,
      binds: !isSeries(own) && (own.title.isRuling || bindingIn(demands, taken) > LONGEST_INSTRUCTION),
      saved:
        length +
        lengthOf(gone.flatMap(({ heading }) => heading ?? [])) -
        POINTER_LENGTH -
        gone.filter(({ parent }) => parent === section).length * SUBJECT_LENGTH,
      risk:
        risk +
        own.risk +
        (share < LEAST_SHARE ? 2 * RISKS.parted : 0) +
        (above.occasion ? RISKS.subsection : 0) +
        (isPiece ? RISKS.numbered : 0) +
        (above.amongRules && own.scope !== "rare" ? RISKS.amongRules : 0) +
        (!isSeries(own) && sectionsPlacedBy(movedText, section).length > 0 ? RISKS.reference : 0) +
        (isHuge ? RISKS.huge : 0),
      // A lone subsection, such as "Parameters", takes its meaning from the heading above it.
      inner:
        section.sections.length === 1 &&
        own.by === "subject" &&
        inner[0] &&
        lengthOf(inner[0].blocks) > length * 0.9
          ? inner[0].inner
          : inner,
    };
    return handUp([move]);
  }
  const found = [...visit(outline, {}).inner, ...apart];
  const moves = worthwhile(found, found.flatMap(withInner), LEAST_ALONE * scale);
  return { outline, moves, capacity: sumOf(moves, ({ saved }) => saved), scale, fixed };
});
