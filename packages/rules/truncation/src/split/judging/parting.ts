import { sumOf } from "../../lists.ts";
import { lengthOf, sectionsOf, textOf, type Block, type Section } from "../outline/types.ts";
import { unboundedIn } from "./digests.ts";
import { isMap, isSeries, type Occasion } from "./occasions.ts";
import { goesOn, quoterOf } from "./quotes.ts";
import { dailyCommandsIn, REACH, rulesIn, type Contents, type Rule } from "./rules.ts";
import { proseIn } from "./shapes.ts";
import { ARCHITECTURE } from "./themes.ts";
import { nameOf } from "./titles.ts";

/** Part of a section's own text leaves only if it is this share of it. */
export const LEAST_SHARE = 0.6;
const SHORT_BLOCK = 500;
/** A longer block does not stay for the sake of one sentence or command. */
const LONG_BLOCK = 2000;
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

/** Whether every task needs a block, and no quotation could stand for it. */
function isVital(contents: Contents, block: Block, occasion: Occasion): boolean {
  const { document } = contents;
  const text = textOf(document.text, [block]);
  const commands = occasion.scope === "rare" || isSeries(occasion) ? 0 : dailyCommandsIn(text);
  if (commands > 2 || POINTER.test(text)) return true;
  if (text.length > LONG_BLOCK) return false;
  const least = isPlainParagraph(block) && text.length < SHORT_BLOCK ? REACH.wide : REACH.daily;
  const isUnquotable = (rule: Rule) => rule.reach >= least && !quoterOf(document)(rule);
  const isCommand = commands > 0 && occasion.scope !== "some" && /^ *(?:```|~~~)/m.test(text);
  return isCommand || SENDS_ON.test(text) || unboundedIn(contents, [block], occasion).some(isUnquotable);
}

/** What may leave of a section's own text. With `isTop`, the section is the one that has the occasion. */
export function freeBlocksOf(contents: Contents, section: Section, occasion: Occasion, isTop: boolean) {
  const { heading, blocks } = section;
  const { document, fixed, rules } = contents;
  const { by, title } = occasion;
  // Short text that leads to a skill is already the summary of it.
  const isSummary = lengthOf(blocks) < LONG_BLOCK && SENDS_ON.test(textOf(document.text, blocks));
  if (isSummary || (heading && fixed.has(heading))) return [];
  const free = blocks.filter((block) => !fixed.has(block) && !isVital(contents, block, occasion));
  // The prose around a map says how to read it, or what to put where.
  if (isMap(occasion) && !free.every(isPlainParagraph))
    return free.filter(
      (block) =>
        !isPlainParagraph(block) &&
        !isDivider(document.text, block) &&
        (!rules.has(block) || proseIn(textOf(document.text, [block])) === 0),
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
 * one looks for rules in a map or a log, and a short rule under its own condition is its own best quotation.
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
