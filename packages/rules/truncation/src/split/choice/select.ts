import { sumOf } from "../../lists.ts";
import { isSeries } from "../judging/occasions.ts";
import { kindOf, type Move, type Prospect } from "../judging/moves.ts";
import { POINTER_LENGTH } from "../judging/offers.ts";
import { titleOf } from "../outline/outline.ts";
import { lengthOf, sectionsOf, type Block, type Section } from "../outline/types.ts";

const RISKS = {
  page: 7,
  pointer: 3,
  /** For a page of no length. It falls to nothing at `FULL_PAGE`. */
  small: 26,
  /** For a file left with no room to grow. It falls to nothing as the file nears the aim. */
  tight: 14,
};
const FULL_PAGE = 2500;
/** Of plans whose risks differ by less than this share, only the one that saves more is followed up. */
const TOLERANCE = 0.01;
const MOST_LAST_RESORTS = 8;

/** In characters: what a file must lose to fit, and what it should lose to have room left. */
export interface Excess {
  need: number;
  want: number;
}

export const savedBy = (moves: readonly Move[]): number => sumOf(moves, ({ saved }) => saved);

interface Plan {
  moves: Move[];
  saved: number;
  risk: number;
}

function extend(plan: Plan, move: Move, scale: number): Plan {
  const kind = kindOf(move);
  const kin = kind === undefined ? [] : plan.moves.filter((other) => kindOf(other) === kind);
  const riskOfPage = (moves: readonly Move[]) =>
    moves.length === 0
      ? 0
      : RISKS.page +
        (isSeries(move.occasion) ? 0 : moves.length * RISKS.pointer) +
        Math.max(0, 1 - savedBy(moves) / (FULL_PAGE * scale)) * RISKS.small;
  return {
    moves: [...plan.moves, move],
    saved: plan.saved + move.saved,
    risk: plan.risk + move.risk + riskOfPage([...kin, move]) - riskOfPage(kin),
  };
}

/** The plans that no other beats both in what it saves, up to the aim, and in risk. */
function bestOf(plans: Plan[], want: number): Plan[] {
  const best: Plan[] = [];
  plans.sort((a, b) => Math.min(b.saved, want) - Math.min(a.saved, want) || a.risk - b.risk);
  for (const plan of plans)
    if (plan.risk < (best.at(-1)?.risk ?? Infinity) * (1 - TOLERANCE)) best.push(plan);
  return best;
}

/** The moves that save enough at the least risk, if any do. */
function safestOf(moves: readonly Move[], scale: number, { need, want }: Excess): Move[] | undefined {
  const plansWith = (before: Plan[], offers: readonly Move[]): Plan[] =>
    offers.reduce(
      (plans, move) =>
        bestOf([...plansWith(plans, move.inner), ...plans.map((plan) => extend(plan, move, scale))], want),
      before,
    );
  const riskOf = ({ saved, risk }: Plan) =>
    risk + (saved < want ? RISKS.tight * Math.max(0.2, ((want - saved) / (want - need)) ** 4) : 0);
  const [plan] = plansWith([{ moves: [], saved: 0, risk: 0 }], moves)
    .filter(({ saved }) => saved >= need)
    .sort((a, b) => riskOf(a) - riskOf(b));
  return plan?.moves;
}

/** The moves to make, or all if they are not enough. */
export function select({ moves, scale }: Prospect, excess: Excess): Move[] {
  const plan = safestOf(moves, scale, excess);
  if (!plan) return [...moves];
  const isLog = ({ occasion }: Move) => isSeries(occasion);
  const isPlanned = ({ section }: Move) => plan.some((move) => move.section === section);
  return [...plan, ...(plan.some(isLog) ? moves.filter((move) => isLog(move) && !isPlanned(move)) : [])];
}

/** As many of the last of these blocks as save enough, or else all. */
function endOf(section: Section, blocks: readonly Block[], missing: number): Move {
  let [from, saved] = [blocks.length, -POINTER_LENGTH];
  while (from > 0 && saved < missing) saved += lengthOf(blocks.slice(--from, from + 1));
  return { section, occasion: undefined, blocks: blocks.slice(from), saved, risk: 0, inner: [] };
}

/**
 * Where good moves are not enough: the ends of the longest texts that are left, whatever they say. If the
 * sections are too small to pay for a pointer each, the end of the file.
 */
export function lastResorts({ outline, fixed }: Prospect, chosen: readonly Move[], want: number): Move[] {
  const gone = new Set(chosen.flatMap(({ blocks }) => blocks));
  const leftIn = ({ blocks }: Section) => blocks.filter((block) => !gone.has(block) && !fixed.has(block));
  const remainders = sectionsOf(outline)
    .map((section) => ({ section, left: leftIn(section) }))
    .sort((a, b) => lengthOf(b.left) - lengthOf(a.left));
  const moves: Move[] = [];
  const missing = () => want - savedBy(chosen) - savedBy(moves);
  for (const { section, left } of remainders.slice(0, MOST_LAST_RESORTS))
    if (missing() > 0 && lengthOf(left) > POINTER_LENGTH) moves.push(endOf(section, left, missing()));
  if (missing() <= 0) return moves;
  const top = outline.sections.length === 1 ? (titleOf(outline) ?? outline) : outline;
  return [endOf(top, sectionsOf(top).flatMap(leftIn), want - savedBy(chosen))];
}
