import { sumOf } from "../../lists.ts";
import { startOf } from "../outline/nodes.ts";
import { lengthOf, sectionsOf, type Block, type Section } from "../outline/types.ts";
import { hasWord } from "./mentions.ts";
import { isSeries, type Occasion } from "./occasions.ts";
import { quoterOf } from "./quotes.ts";
import { REACH, rulesIn, type Contents, type Rule } from "./rules.ts";
import { isSubject, mainPartOf, nameOf, tells } from "./titles.ts";

/** Quotations may fill this share of the room that their section leaves. */
const MOST_QUOTED = 0.3;
const COUNTS = [7, 4, 2, 1, 0];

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

export const reachOf = (rules: readonly Rule[]): number => sumOf(rules, ({ reach }) => reach);

/** The ways to quote the rules that leave a section, fullest first, each with the reach that it keeps. */
export function digestsOf(contents: Contents, top: Section, rules: Rule[], blocks: Block[]) {
  const sections = sectionsOf(top);
  const quotable = rules.flatMap((rule) => {
    const { node, item } = rule.sentence.block;
    const section = sections.findLast(({ heading }) => (heading?.range[0] ?? 0) < startOf(node)) ?? top;
    const words = quoterOf(contents.document)(rule);
    const isDaily = rule.reach >= REACH.daily;
    // An item in a subsection is a detail of a detail.
    if (words === undefined || (item && section !== top && !isDaily)) return [];
    const name =
      section === top || isDaily || !isSubject(section) || tells(/^\*\*([^*]*)/.exec(words)?.[1] ?? "")
        ? ""
        : `${mainPartOf(nameOf(section))}: `;
    return [{ rule, words, name }];
  });
  const ranked = quotable.toSorted((a, b) => b.rule.reach - a.rule.reach);
  const digests = COUNTS.map((most): { quotes: string[]; kept: number } => {
    let chosen: typeof quotable = [];
    const isQuoted = ({ words }: { words: string }) => chosen.some((each) => each.words.includes(words));
    for (const quote of ranked) {
      const more = [...chosen.filter(({ words }) => !quote.words.includes(words)), quote];
      const fits =
        more.length <= most && sumOf(more, ({ words }) => words.length) <= lengthOf(blocks) * MOST_QUOTED;
      if (!isQuoted(quote) && (fits || quote.rule.reach === REACH.vital)) chosen = more;
    }
    return {
      quotes: quotable.filter((quote) => chosen.includes(quote)).map(({ name, words }) => name + words),
      kept: reachOf(quotable.filter(isQuoted).map(({ rule }) => rule)),
    };
  });
  return digests.filter(({ kept }, at) => kept !== digests[at - 1]?.kept);
}
