import { sumOf } from "../../lists.ts";
import { lengthOf, sectionsOf, textOf, type Block, type Section } from "../outline/types.ts";
import { hasWord } from "./mentions.ts";
import { isMap, isSeries, type Occasion } from "./occasions.ts";
import { dailyCommandsIn, REACH, rulesIn, type Contents, type Rule } from "./rules.ts";
import { goesOn, proseIn } from "./shapes.ts";
import { ARCHITECTURE } from "./themes.ts";
import { nameOf } from "./titles.ts";

/** Part of a section's own text leaves only if it is this share of it. */
export const LEAST_SHARE = 0.6;
const SHORT_BLOCK = 500;
/** A longer block stays only for the sake of a rule that holds on any task. */
const LONG_BLOCK = 2000;
/** A map that fills half of a usual cap cannot stay for the sake of the rules among its entries. */
const HUGE_BLOCK = 10_000;
/** Behind a pointer, what such text sends the agent to would be two steps away. */
const SENDS_ON =
  /\b(?:[Ll]oad|[Uu]se|[Ii]nvoke|[Ss]ee) the [*`]+[\w:/-]+[*`]+ skill\b|`\** [—–-] load when\b|\bALWAYS (?:LOAD|READ)\b/;

const POINTER = /^Read \[[^\]]{1,200}\.md\]\(/;

/** A horizontal rule, a comment or a lone tag, which belongs to no section in particular. */
export const isDivider = (text: string, { node, range }: Block): boolean =>
  node.type === "thematicBreak" ||
  (node.type === "html" && node.value.startsWith("<!--")) ||
  /^<\/[\w-]+>$/.test(text.slice(...range));

const isPlainParagraph = ({ node, range }: Block): boolean =>
  node.type === "paragraph" && node.position?.end.offset === range[1];

const hasLabel = ({ node }: Block): boolean =>
  node.type === "paragraph" && node.children[0]?.type === "strong";

/** The rules in some blocks that a task could need without meeting their occasion. */
export function unboundedIn(contents: Contents, blocks: readonly Block[], occasion: Occasion): Rule[] {
  const { by, scope, title } = occasion;
  const isPlain = scope === "rare" && by !== "tool";
  const least = isPlain ? REACH.daily : isSeries(occasion) ? REACH.wide : REACH.firm;
  const isElsewhere = (condition: string) =>
    !title.theme?.pattern.test(condition) && !title.ownWords.some((word) => hasWord(condition, word));
  return rulesIn(contents, blocks).filter(
    ({ reach, condition }) =>
      reach >= least || (condition && (by === "theme" || !isPlain) && isElsewhere(condition)),
  );
}

/** Whether other tasks need a block too. The longer it is, the further one of its rules must reach. */
function isVital(contents: Contents, block: Block, occasion: Occasion): boolean {
  const text = textOf(contents.document.text, [block]);
  const commands = occasion.scope === "rare" || isSeries(occasion) ? 0 : dailyCommandsIn(text);
  const isLong = text.length > LONG_BLOCK;
  const leastIfShort = goesOn(text) ? REACH.wide : REACH.firm;
  const least = isLong ? REACH.vital : text.length < SHORT_BLOCK ? leastIfShort : REACH.daily;
  if (unboundedIn(contents, [block], occasion).some(({ reach }) => reach >= least)) return true;
  if (commands > 2 || POINTER.test(text)) return true;
  const isCommand = commands > 0 && occasion.scope !== "some" && /^ *(?:```|~~~)/m.test(text);
  return !isLong && (isCommand || SENDS_ON.test(text));
}

/** What may leave of a section's own text. With `isTop`, the section is the one that has the occasion. */
export function freeBlocksOf(contents: Contents, section: Section, occasion: Occasion, isTop: boolean) {
  const { heading, blocks } = section;
  const { document, fixed, rules } = contents;
  const { by, title } = occasion;
  // Short text that leads to a skill is already the summary of it.
  const isSummary = lengthOf(blocks) < LONG_BLOCK && SENDS_ON.test(textOf(document.text, blocks));
  if (isSummary || (heading && fixed.has(heading))) return [];
  const vital = blocks.map((block) => isVital(contents, block, occasion));
  // "Never run this in production" keeps what it speaks of.
  const isReferredTo = (at: number) =>
    vital[at + 1] &&
    lengthOf(blocks.slice(at, at + 1)) < LONG_BLOCK &&
    goesOn(textOf(document.text, blocks.slice(at + 1, at + 2)));
  const free = blocks.filter((block, at) => !fixed.has(block) && !vital[at] && !isReferredTo(at));
  const isClosingRule = (block: Block) =>
    block.node.type === "thematicBreak" && block === blocks.at(-1) && !blocks.some(isPlainParagraph);
  // The prose around a map says how to read it, or what to put where.
  if (isMap(occasion) && !free.every(isPlainParagraph))
    return free.filter(
      (block) =>
        !isPlainParagraph(block) &&
        (!isDivider(document.text, block) || isClosingRule(block)) &&
        (!rules.has(block) ||
          lengthOf([block]) > HUGE_BLOCK ||
          proseIn(textOf(document.text, [block])) === 0),
    );
  // What a tool or the system is has to be known before anyone would look it up.
  const isIntroduced = by === "tool" || by === "topics" || (by === "theme" && title.theme === ARCHITECTURE);
  const rest = blocks.findIndex(
    (block, at) =>
      !isTop ||
      !isIntroduced ||
      !isPlainParagraph(block) ||
      lengthOf(blocks.slice(0, at + 1)) > SHORT_BLOCK * 2,
  );
  const [first, next] = [blocks[0], blocks[rest]];
  const isContinued =
    first &&
    next &&
    ((hasLabel(first) && hasLabel(next) && isPlainParagraph(next)) || goesOn(textOf(document.text, [next])));
  const movable = blocks
    .slice(isContinued ? 0 : next ? rest : blocks.length)
    .filter((block) => !fixed.has(block));
  const leaving = movable.filter((block) => free.includes(block));
  return lengthOf(leaving) >= lengthOf(movable) * LEAST_SHARE ? leaving : [];
}

/**
 * Whether a subsection goes wherever the section above it does, given what may leave of it. It has to go whole. No
 * one looks for rules in a map or a log, and a short rule under its own condition takes no more room than a pointer.
 */
export function goesAlong(contents: Contents, section: Section, free: Block[], above: Occasion): boolean {
  const leaving = new Set(free);
  const blocks = sectionsOf(section).flatMap((each) => each.blocks);
  if (!blocks.every((block) => leaving.has(block) || isDivider(contents.document.text, block))) return false;
  const unbounded = unboundedIn(contents, blocks, above);
  const length = lengthOf(blocks);
  const prose = sumOf(blocks, (block) => proseIn(textOf(contents.document.text, [block])));
  if (isMap(above)) return unbounded.length === 0 && (prose < SHORT_BLOCK || prose < length / 2);
  if (isSeries(above))
    return length > LONG_BLOCK * 2 || !rulesIn(contents, blocks).some(({ reach }) => reach >= REACH.firm);
  return !(/^(?:after|before|when)\b/i.test(nameOf(section)) && length < SHORT_BLOCK && unbounded.length > 0);
}
