import { sumOf } from "../../lists.ts";
import { blocksOf, lengthOf, sectionsOf, type Block, type Section } from "../outline/types.ts";
import type { Demands } from "./demands.ts";
import { ARCHITECTURE, HISTORY, LAYOUT } from "./themes.ts";
import { isSeries, type Occasion } from "./verdicts.ts";

/** Rules stay behind a section's own text only if this share of it, and this much, can leave. */
export const LEAST_SHARE = 0.6;
const LEAST_PARTED = 900;
/** In a long list or table, a ban or two concerns the items that it stands among. */
const LONG_BLOCK = 2000;
const SHORT_BLOCK = 500;

/** What the headings above a block say of it. */
export interface Setting {
  /** The nearest occasion, if the block is not needed on every task. */
  occasion?: Occasion | undefined;
  scope?: Occasion["scope"];
  hasSubject?: boolean;
  /** In a numbered step of a procedure. */
  isStep?: boolean;
  /** Under a heading for rules, so that an occasion is less sure. */
  amongRules?: boolean;
  /** Under a heading for the design of the whole system. */
  inArchitecture?: boolean;
}

/** What is known of the blocks of a file. */
export interface Contents {
  text: string;
  demands: ReadonlyMap<Block, Demands>;
  fixed: ReadonlySet<Block>;
  scale: number;
}

const isShortParagraph = (block: Block): boolean =>
  block.node.type === "paragraph" && lengthOf([block]) < SHORT_BLOCK;

const hasLabel = ({ node }: Block): boolean =>
  node.type === "paragraph" && node.children[0]?.type === "strong";

/** A horizontal rule, a comment or a lone tag, which belongs to no section in particular. */
export const isDivider = (text: string, { node, range }: Block): boolean =>
  node.type === "thematicBreak" ||
  (node.type === "html" && node.value.startsWith("<!--")) ||
  /^<\/[\w-]+>$/.test(text.slice(...range));

function isVital(text: string, block: Block, demands: Demands, setting: Setting): boolean {
  const { occasion, scope, inArchitecture } = setting;
  if (demands.isUniversal) return true;
  if (demands.dailyCommands > 2 && scope !== "rare" && !isSeries(occasion)) return true;
  // A drawn tree is no prose, but outweighs the sentence that introduces it.
  const bulk = occasion?.title.theme === LAYOUT && demands.shouts === 0 ? lengthOf([block]) : demands.prose;
  const isLong = lengthOf([block]) > LONG_BLOCK && demands.binding < bulk / 5;
  if (isLong) return false;
  if (demands.needsConsent || demands.sendsToSkill || demands.isGrave) return true;
  if (scope === "rare" && occasion?.by !== "tool") return false;
  // A short order that shouts, or names another occasion, also binds code that the pointer does not name.
  const isOrder = isShortParagraph(block);
  const [clause = ""] = text
    .slice(...block.range)
    .toLowerCase()
    .split(/[,:]/, 1);
  const subject = scope ? (occasion?.title.ownWords ?? []) : [];
  const isElsewhere = demands.isTrigger && !subject.some((word) => clause.includes(word));
  if (demands.isDaily || demands.bindsAllCode || (isOrder && (demands.shouts > 0 || isElsewhere)))
    return true;
  if (isSeries(occasion)) return false;
  if (demands.isInvariant && inArchitecture && (!scope || isOrder)) return true;
  if (demands.dailyCommands > 0 && occasion?.by === "theme" && scope !== "some") return true;
  return !scope && demands.binding > 0;
}

/** What may leave of a section's own text: none, or all but its opening, its short rules and what is fixed. */
export function freeBlocksOf(
  { text, demands, fixed, scale }: Contents,
  { heading, blocks }: Section,
  setting: Setting,
  own?: Occasion,
): Block[] {
  // A pointer that lists subheadings says nothing of the text above them.
  if (!setting.occasion || own?.by === "topics" || (heading && fixed.has(heading))) return [];
  if (setting.isStep) return blocks.filter((block) => !fixed.has(block));
  // What a tool or the system is has to be known before anyone would look it up.
  const [first] = blocks;
  const isIntroduced =
    own?.by === "tool" ||
    (own?.title.theme === ARCHITECTURE &&
      own.by === "theme" &&
      !setting.hasSubject &&
      first?.node.type === "paragraph" &&
      first.node.position?.end.offset === first.range[1] &&
      !hasLabel(first));
  const opening = isIntroduced ? first : undefined;
  const free = blocks.filter((block) => {
    const asked = demands.get(block);
    return block !== opening && !fixed.has(block) && asked && !isVital(text, block, asked, setting);
  });
  const staying = blocks.filter((block) => !free.includes(block) && !isDivider(text, block));
  const rules = staying.filter((block) => block !== opening && !fixed.has(block));
  // One of several labelled paragraphs is a part of a whole, like an item of a list.
  const isSerial = blocks.filter(hasLabel).length > 2;
  if (rules.some((block) => !isShortParagraph(block) || (isSerial && hasLabel(block)))) return [];
  const least = Math.max(LEAST_PARTED * scale, lengthOf([...free, ...staying]) * LEAST_SHARE);
  return staying.length === 0 || lengthOf(free) >= least ? free : [];
}

/** The length of the bans and duties in some blocks. */
export const bindingIn = (demands: Contents["demands"], blocks: readonly Block[]): number =>
  sumOf(blocks, (block) => demands.get(block)?.binding ?? 0);

/**
 * Whether a subsection goes wherever the section above it does. It has to go whole, and no one looks for rules in a
 * map, a log or a description.
 */
export function goesAlong(
  { text, demands }: Contents,
  { section, free, judged }: { section: Section; free: readonly Block[]; judged: Occasion | undefined },
  { occasion, scope }: Setting,
): boolean {
  const leaving = new Set(free);
  const isWhole = sectionsOf(section).every(({ blocks }) =>
    blocks.every((block) => leaving.has(block) || isDivider(text, block)),
  );
  const theme = occasion?.by === "theme" ? occasion.title.theme : undefined;
  if (!isWhole || !theme || scope || judged?.title.theme === theme) return isWhole;
  if (judged?.title.isRuling) return false;
  const blocks = blocksOf(section);
  if (theme === HISTORY) return !blocks.some((block) => demands.get(block)?.warns);
  return theme !== LAYOUT || bindingIn(demands, blocks) === 0;
}
