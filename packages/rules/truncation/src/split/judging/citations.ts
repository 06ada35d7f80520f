import { sectionsOf, type Section } from "../outline/types.ts";
import { mainPartOf, nameOf } from "./titles.ts";

const BY_POSITION = /\b(?:see|as|described|listed|sections?|rules?|table)\b[^.\n]{0,40}\b(?:above|below)\b/gi;
const NEIGHBOUR = /\b(?:the section (?:above|below)|(?:previous|preceding|above|next|following) section)\b/gi;

/** The first words of a heading, quoted. */
const SHORTENED = /(?<=\bsee (?:the )?["“])[^"”\n]{4,60}(?=["”])/g;

/** Gives the test for whether some text sends its reader to a section by name. */
export function citedIn(text: string): (section: Section) => boolean {
  const plain = text.toLowerCase().replace(/[*`"“”]/g, "");
  const quotations = text.toLowerCase().match(SHORTENED) ?? [];
  return (section) => {
    const name = nameOf(section).replace(/ \(.*/, "");
    const main = mainPartOf(name).toLowerCase().replaceAll("`", "");
    if (quotations.some((words) => main.startsWith(`${words} `))) return true;
    if (main === "" || !plain.includes(main)) return false;
    return (
      (name.includes(" ") && [`"${name}"`, `“${name}”`].some((quoted) => text.includes(quoted))) ||
      [`§ ${main}`, ...[" ", ".", ")"].map((end) => `see ${main}${end}`)].some((each) =>
        plain.includes(each),
      ) ||
      ["section", "above", "below"].some((word) => plain.includes(`${main} ${word}`))
    );
  };
}

const PLACED_LABEL = /(?<=["“]|\*\*)\w[^"“”*\n]{2,47}(?=(?:["”]|\*\*)[^.\n]{0,30}\b(?:above|below)\b)/g;

/** The bold labels of one text that another places above or below itself. */
export const labelsPlacedBy = (text: string, other: string): string[] =>
  [...new Set(text.match(PLACED_LABEL))].filter((label) => other.includes(`**${label}`));

const fileOf = (section: Section): Section => (section.parent ? fileOf(section.parent) : section);

/** The other sections of the file that this text of a section places above or below itself. */
export function sectionsPlacedBy(text: string, section: Section): Section[] {
  const siblings = section.parent?.sections ?? [];
  const neighbours = (section.sections.length === 0 ? (text.match(NEIGHBOUR) ?? []) : []).flatMap(
    (words) => siblings[siblings.indexOf(section) + (/below|next|following/i.test(words) ? 1 : -1)] ?? [],
  );
  const references = text.match(BY_POSITION)?.join("\n");
  const named = references ? sectionsOf(fileOf(section)).filter(citedIn(references)) : [];
  const own = new Set(sectionsOf(section));
  return [...new Set([...neighbours, ...named])].filter((each) => !own.has(each));
}
