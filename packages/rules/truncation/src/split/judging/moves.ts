import { sumOf } from "../../lists.ts";
import { readOutline, titleOf } from "../outline/outline.ts";
import { pinnedRanges } from "../outline/pins.ts";
import { blocksOf, depthOf, lengthOf, sectionsOf, type Block, type Section } from "../outline/types.ts";
import { perFile } from "../project.ts";
import { isMap, isSeries, judgeOf, keptBy, type Occasion } from "./occasions.ts";
import { offerOf, RISKS } from "./offers.ts";
import { freeBlocksOf, goesAlong } from "./parting.ts";
import { REACH, rulesIn, rulesOf, type Contents } from "./rules.ts";
import { isNumbered } from "./titles.ts";

/** Less than this is not worth a pointer. */
const LEAST_MOVE = 450;
/** Less than this is not worth a page, unless others of its kind can share it. */
const LEAST_ALONE = 800;
/** A subsection with less than this is one step of a procedure or one rule of a set, and stays with the others. */
const LEAST_PART = 1500;
/** Sizes are for a file of this length, and shrink with a shorter one. */
const USUAL_LENGTH = 15_000;
/** A kind of subsection that is riskier than this, like one of rules, does not leave under a heading that says less than its own. */
const MOST_UNANNOUNCED = 30;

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
  fixed: Contents["fixed"];
}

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
    const kin = kind === undefined ? [move] : all.filter((each) => kindOf(each) === kind);
    const fillsPage =
      move.occasion?.by === "folder" || lengthOf([...new Set(kin.flatMap(({ blocks }) => blocks))]) >= least;
    return move.saved > 0 && fillsPage ? [{ ...move, inner }] : inner;
  });
}

/** What of a section goes along with the one above it, and the moves inside that. */
type Yield = Pick<Move, "blocks" | "inner">;

/** The moves of a file. */
export const prospectOf = perFile((project, document): Prospect => {
  const { text } = document;
  const outline = readOutline(document, pinnedRanges(project.files, project.snapshots, document));
  const scale = Math.min(1, text.length / USUAL_LENGTH);
  const kept = sectionsOf(outline).filter(keptBy(project)).flatMap(blocksOf);
  const fixed = new Set([...kept, ...blocksOf(outline).filter(({ pinned }) => pinned)]);
  const contents = { document, fixed, rules: rulesOf(document, blocksOf(outline)) };
  const judge = judgeOf(project, contents, outline);
  /** The moves of subsections that do not go along with the section above them. */
  const apart: Move[] = [];

  function visit(section: Section, above?: Occasion, inProcedure = false, amongRules = false): Yield {
    // A procedure keeps all of its steps, however they are marked.
    const isStep =
      inProcedure || (above?.scope === "rare" && above.about === undefined && isNumbered(section));
    const verdict =
      section === outline || section === titleOf(outline) || isStep ? "unknown" : judge(section, above);
    // Only a second title, and no lesser heading, can stand over unrelated sections.
    if (verdict === "stays" && depthOf(section) > 1) return { blocks: [], inner: [] };
    // Numbered subsections go together, since a gap would show on both sides.
    const isPiece = above !== undefined && isNumbered(section);
    const isGeneral = verdict === "stays" || (verdict === "general" && !isPiece);
    const own = typeof verdict === "object" ? verdict : undefined;
    const nearest = above?.scope === "rare" || isSeries(above) ? above : (own ?? above);
    const occasion = isGeneral ? undefined : nearest;

    const isForAll = (block: Block) =>
      !isStep && rulesIn(contents, [block]).some(({ reach }) => reach >= REACH.daily);
    const unfixed = section.blocks.filter((block) => !fixed.has(block) && !isForAll(block));
    const isWhole = isStep || (isPiece && !isMap(above));
    const free = !occasion
      ? []
      : isWhole
        ? unfixed
        : freeBlocksOf(contents, section, occasion, occasion === own);
    const children = section.sections.map((child) =>
      visit(child, occasion, isStep, isGeneral && depthOf(section) > 1),
    );
    const blocks = [...free, ...children.flatMap((child) => child.blocks)];
    let inner = children.flatMap((child) => child.inner);

    // A closing rule parts the section from the next, and so stays.
    const last = blocksOf(section).at(-1);
    const taken = blocks.filter((block) => block !== last || block.node.type !== "thematicBreak");
    const length = lengthOf(taken);
    const isPart = isPiece || (amongRules && own?.by === "subject");
    const least = isSeries(own) ? 0 : (isPart ? LEAST_PART : LEAST_MOVE) * scale;
    // Where little but one subsection can go, the more telling of the two headings names the page.
    const whole = inner.find((each) => lengthOf(each.blocks) > length * 0.9);
    const isHollow = whole && (own?.by === "topics" || (own?.by === "theme" && !own.scope && !isSeries(own)));
    if (own && !isSeries(above) && length > 0 && length >= least && !isHollow) {
      const risk =
        (above ? RISKS.subsection : 0) +
        (isPiece ? RISKS.numbered : 0) +
        (amongRules && own.scope !== "rare" ? RISKS.amongRules : 0);
      if (whole && section.sections.length === 1) inner = whole.inner;
      inner = [{ ...offerOf(contents, section, own, taken, risk), inner }];
    }
    const isRuling =
      own !== undefined && (own.title.isRuling || (own.by === "theme" && own.risk > MOST_UNANNOUNCED));
    const isApart = isGeneral || (isRuling && !isPiece && !above?.scope && !isSeries(above));
    if (!above || isStep || (!isApart && goesAlong(contents, section, blocks, above)))
      return { blocks, inner };
    apart.push(...inner);
    return { blocks: [], inner: [] };
  }
  const found = [...visit(outline).inner, ...apart];
  const moves = worthwhile(found, found.flatMap(withInner), LEAST_ALONE * scale);
  return { outline, moves, capacity: sumOf(moves, ({ saved }) => saved), scale, fixed };
});
