import { isSection, lengthOf, type Part, type Section } from "../outline/types.ts";
import { POINTER_LENGTH, type Move, type Remainder, type Selection } from "./selection.ts";

// Costs are in the unit of `Worth`. They favour a few whole sections, which a pointer can name, over scraps.
const NEW_FILE = 900;
const STEP_ALONE = 2000;
const BROKEN_SECTION = 2000;
const FURTHER_RUN = 200;
const LOOSE_SECTIONS = 1.6;
const LOOSE_BLOCKS = 2;
const HOLE_IN_THE_MIDDLE = 1.2;

/** A move is made only once it has won. */
interface Offer {
  saved: number;
  cost: number;
  move(): Move;
}

function runningTotals(
  parts: readonly Remainder[],
  key: "length" | "value",
): (from: number, to: number) => number {
  const totals = [0];
  for (const part of parts) totals.push((totals.at(-1) ?? 0) + part[key]);
  return (from, to) => (totals[to] ?? 0) - (totals[from] ?? 0);
}

/** A numbered subsection, which makes little sense away from the other steps. */
function isStep({ heading }: Section): boolean {
  const first = heading && heading.node.depth > 2 && heading.node.children[0];
  return first ? first.type === "text" && /^(?:step )?\d+[.):]\s/i.test(first.value) : false;
}

/** The lead of a list or table can leave only with all that it leads. */
function isHeldBack(part: Part): boolean {
  return !isSection(part) && part.group?.hasLead === true && part.group.first === part;
}

/** For each child, the shortest run that ends with it and saves enough, or else the longest that may move. */
function* runsIn(
  section: Section,
  left: readonly Remainder[],
  need: number,
  isOpen: boolean,
): Generator<Offer> {
  const { children } = section;
  const [lengthIn, valueIn] = [runningTotals(left, "length"), runningTotals(left, "value")];
  const pointer = isOpen ? 0 : POINTER_LENGTH;
  let [enough, pastPinned, pastVital, pastLead] = [0, 0, 0, 0];
  for (const [index, child] of children.entries()) {
    const end = index + 1;
    if (left[index]?.pinned) pastPinned = end;
    if (left[index]?.isVital) pastVital = end;
    if (isHeldBack(child)) pastLead = end;
    else if (isSection(child) || child.group?.last === child) pastLead = 0;
    while (enough < index && lengthIn(enough + 1, end) - pointer >= need) enough++;

    const next = children[end];
    const endsItsKind = !next || isSection(next) !== isSection(child);
    const earliest = Math.max(enough, pastPinned, pastLead);
    for (const start of new Set([earliest, Math.max(earliest, pastVital)])) {
      const first = children[start];
      if (!first || start >= end) continue;
      const factor =
        (isSection(first) ? LOOSE_SECTIONS : LOOSE_BLOCKS) * (endsItsKind ? 1 : HOLE_IN_THE_MIDDLE);
      yield {
        saved: lengthIn(start, end) - pointer,
        cost: valueIn(start, end) * factor + (isOpen ? FURTHER_RUN : BROKEN_SECTION),
        move: () => ({ run: children.slice(start, end) }),
      };
    }
  }
}

/** The move that costs the least for each needed character that it saves. Among equals, the later one. */
function bestMove(
  selection: Selection,
  top: Section,
  need: number,
  title: Section | undefined,
): Move | undefined {
  let best: Offer | undefined;
  const rate = ({ cost, saved }: Offer) => cost / Math.min(saved, need);
  const consider = (offer: Offer) => {
    if (offer.saved > 0 && (!best || rate(offer) <= rate(best))) best = offer;
  };
  selection.remainderIn(top, (section, own, children) => {
    const left = children.map((each, index) =>
      section.children[index] === title ? { ...each, pinned: true } : each,
    );
    for (const offer of runsIn(section, left, need, selection.overflows(section))) consider(offer);
    if (section === top || section === title || children.some(({ pinned }) => pinned)) return;
    const saved = own.length - lengthOf(section.heading) - POINTER_LENGTH;
    consider({
      saved,
      cost: own.value + (isStep(section) ? STEP_ALONE : NEW_FILE),
      move: () => ({ whole: section }),
    });
  });
  return best?.move();
}

/** Selects the least that brings a section down to `length`, or as near to that as it can get. */
export function shrink(selection: Selection, top: Section, length: number, title?: Section): void {
  const need = () => selection.remainderIn(top).length - length;
  const moves: Move[] = [];
  for (let left = need(); left > 0; left = need()) {
    const best = bestMove(selection, top, left, title);
    if (!best) return;
    const move = "run" in best ? { run: best.run.filter((part) => !selection.overflow.has(part)) } : best;
    selection.set(move, true);
    moves.push(move);
  }
  // A large last move can make earlier ones needless.
  for (const move of moves.toReversed().slice(1)) {
    selection.set(move, false);
    if (need() > 0) selection.set(move, true);
  }
}
