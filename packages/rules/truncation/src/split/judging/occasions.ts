import { sumOf } from "../../lists.ts";
import { subtreeSections } from "../../subtrees/sections.ts";
import { titleOf } from "../outline/outline.ts";
import { blocksOf, lengthOf, textOf, type Section } from "../outline/types.ts";
import { ownerOfFile, type Project } from "../project.ts";
import { languageOf } from "./languages.ts";
import { hasWord, namesakeOf, namesFolder, narrownessOf, pathsIn } from "./mentions.ts";
import { dailyCommandsIn, REACH, rulesIn, type Contents } from "./rules.ts";
import { claimsItsPlace, isIndex, isTechnical, mapShareOf, toolOf } from "./shapes.ts";
import { ARCHITECTURE, BACKGROUND, EXAMPLES, HISTORY, LAYOUT, REFERENCE, STACK } from "./themes.ts";
import { bare, isAlarming, isTelling, mainPartOf, nameOf, readTitle, wordsOf, type Title } from "./titles.ts";

/** Why a section is not needed for every task. */
export interface Occasion {
  /** What says when it is: the heading, its subheadings (`topics`), or a folder or tool that it is about. */
  by: "task" | "subject" | "theme" | "topics" | "folder" | "tool";
  title: Title;
  /** The folder or tool that it is about. */
  about?: string;
  /** See `Move.risk`. */
  risk: number;
  /** Missing if its rules and commands may hold on other occasions too. */
  scope: "rare" | "some" | "everyday" | undefined;
}

/** `stays` holds for every task, with all under it. `general` has subsections that may not. `unknown` has no sign. */
type Verdict = Occasion | "stays" | "general" | "unknown";

export const isSeries = (occasion: Occasion | undefined): boolean =>
  occasion?.by === "theme" && occasion.title.theme === HISTORY;

export const isMap = (occasion: Occasion | undefined): boolean =>
  occasion?.by === "theme" && occasion.title.theme === LAYOUT;

/** Above this share of rules, a section is no description. */
const MOST_RULES = 0.3;
/** In a long sentence, the rule is one clause among others. */
const LONGEST_RULE = 160;
/** With this share of lines that say what lies where, a section is a map, whatever its heading. */
const LEAST_MAP = 0.55;
const LEAST_SIGNS = 3;
/** A shorter map, architecture or list of the stack is part of what the project is. */
const LEAST_REFERENCE = 1500;
/** Such a verb names no task, so all depends on what follows it. */
const ANY_WORK = /^(?:working|using|handling|making)\b/i;
/** The agent's own way of working and the work in hand, which it needs on any task. */
const OF_WORK =
  /\b(?:(?:sub-?)?agents|assistant|skills?|memory|session|context|plan(?:ning)?|review|reporting|tracking|delegation|hand-?(?:off|over)|current|active|in progress|layers?|boundaries)\b/i;
/** When to write such a document is decided outside its folder. */
const DOCUMENTS = /(?:^|\/)(?:docs?|specs?|adrs?|plans?)(?:\/|$)/i;
const CATALOGUE = /^(?:\w+ )?(?:skills|sub-?agents|slash commands)$/i;

const isCatalogue = (section: Section): boolean =>
  [section, section.sections[0]].some((each) => each && CATALOGUE.test(mainPartOf(nameOf(each))));

const headingKey = (title: string): string => wordsOf(bare(title.replace(/^#+\s*/, ""))).join(" ");

/** Whether most of a section stands under subheadings that say what they are about. */
function hasTopics(section: Section): boolean {
  const topics = section.sections.filter(isTelling);
  return topics.length > 2 && lengthOf(topics.flatMap(blocksOf)) >= lengthOf(blocksOf(section)) * 0.7;
}

/** Gives the test that says when a section of this file is needed, given the occasion of the one above it. */
export function judgeOf(project: Project, contents: Contents, file: Section) {
  const [{ files }, { document }] = [project, contents];
  const owner = ownerOfFile(project, document.path);
  const language = languageOf(document);
  const heading = file.sections.length === 1 ? titleOf(file) : undefined;
  const projectWords = new Set(
    heading ? wordsOf(mainPartOf(nameOf(heading).replace(/^\w+\.md\W+/, ""))) : [],
  );
  const folders = new Map(
    subtreeSections(files, owner, document.text).map(({ range, folder }) => [range[0], folder]),
  );

  /** In the file for `tests/`, every task is about tests. */
  const isOfOwner = (name: string, { theme }: Title): boolean => {
    const own = owner === "." ? [] : wordsOf(owner.slice(owner.lastIndexOf("/") + 1));
    const words = wordsOf(mainPartOf(name));
    return own.some(
      (word) => theme?.pattern.test(word) || (words.length <= 3 && words.some((each) => hasWord(each, word))),
    );
  };

  const kindOf = (section: Section) => readTitle(nameOf(section), projectWords).kind;

  /** A heading over rules, commands and the like is no subject of theirs, but happens to stand above them. */
  const isOverGeneralText = (section: Section): boolean => {
    const general = section.sections.filter((each) =>
      ["binding", "rules", "commands"].includes(kindOf(each)),
    );
    return general.length > 2 && lengthOf(general.flatMap(blocksOf)) > lengthOf(blocksOf(section)) / 2;
  };

  return (section: Section, above: Occasion | undefined): Verdict => {
    const name = nameOf(section);
    const title = readTitle(name, projectWords);
    const { kind, theme } = title;
    if (kind === "binding" || isAlarming(section)) return "stays";
    const folder = folders.get(section.heading?.range[0] ?? -1);
    // "Testing" is not about a package that happens to have that name.
    const isKind = kind === "theme" || (title.isRuling && title.ownWords.length === 0);
    if (folder !== undefined && !DOCUMENTS.test(folder) && (!isKind || name.includes("/")))
      return { by: "folder", title, about: folder, risk: 2, scope: "rare" };
    // "Rules" under "Cache" are the cache's.
    const general = above?.scope === "rare" || above?.scope === "some" ? "unknown" : "general";
    const isForAll = kind === "commands" || (kind === "rules" && title.ownWords.length === 0);
    if (isForAll || language?.staying.test(name) || isCatalogue(section) || isOfOwner(name, title))
      return general;
    const isAmongCommands = section.parent && kindOf(section.parent) === "commands";
    if ((isMap(above) && title.isRuling) || (isAmongCommands && theme?.occasion === "everyday"))
      return "general";
    // "Configuration" under "Cache" is needed when the cache is.
    const isNarrowed =
      above !== undefined && above.by !== "theme" && above.by !== "topics" && theme !== HISTORY;
    if (kind === "theme" && (theme === BACKGROUND || isNarrowed)) return "unknown";

    const blocks = blocksOf(section);
    const [start, end] = [blocks[0]?.range[0], blocks.at(-1)?.range[1]];
    const text = document.text.slice(start, end);
    const under = document.text.slice(blocks[1]?.range[0] ?? end, end);
    if (claimsItsPlace(textOf(document.text, section.blocks))) return "general";
    // A status that gives orders is a policy, and no log.
    const isPolicy =
      theme === HISTORY && rulesIn(contents, section.blocks).some(({ reach }) => reach >= REACH.firm);
    if (isPolicy && /\bstat(?:us|e)\b/i.test(name)) return "general";
    const ruleShare =
      sumOf(rulesIn(contents, blocks), ({ sentence }) => Math.min(sentence.text.length, LONGEST_RULE)) /
      text.length;
    const isDescription = ruleShare <= MOST_RULES;
    // Behind a pointer, the pages that an index lists would be two steps away.
    if (isIndex(under, /^where\b/i.test(name))) return general;
    if (/\b(?:commands|scripts)\b/i.test(name) && dailyCommandsIn(text) > 1) return general;
    if (kind === "task") {
      if (ANY_WORK.test(title.phrase) && !isDescription && !isTechnical(text)) return general;
      const isEveryday = theme?.occasion === "everyday" && /\btest/i.test(name);
      return { by: "task", title, risk: isEveryday ? 14 : 5, scope: isEveryday ? "everyday" : "rare" };
    }

    const isShort = text.length < LEAST_REFERENCE;
    const isNamedMap = theme === LAYOUT || isMap(above);
    const mayBeMap =
      kind === "vague" || language || (theme === ARCHITECTURE && section.sections.length === 0);
    if (mapShareOf(text) > (isNamedMap ? LEAST_MAP / 2 : mayBeMap ? LEAST_MAP : 1)) {
      const risk = text.length < LEAST_REFERENCE * 1.5 ? 14 : 0;
      return { by: "theme", title: { ...title, theme: LAYOUT }, risk, scope: undefined };
    }
    const tool = language || theme || above ? undefined : toolOf(title, name, text);
    if (tool !== undefined) return { by: "tool", title, about: tool, risk: 12, scope: "rare" };

    const isTopical = isDescription && !language && hasTopics(section) && !isOverGeneralText(section);
    const isBorneOut = !theme?.sign || (under.match(theme.sign)?.length ?? 0) >= LEAST_SIGNS;
    if (kind === "theme" && theme && !(theme === REFERENCE && isTopical)) {
      const isOverview = isShort && (theme === STACK || (theme === ARCHITECTURE && !above));
      if (!isBorneOut || isOverview || !(theme.occasion || theme.isDominant || isDescription)) return general;
      const isRival = theme === ARCHITECTURE && namesakeOf(files, name, theme.pattern);
      const isUnnamed = theme === EXAMPLES && title.ownWords.length === 0 && !hasTopics(section);
      return {
        by: "theme",
        title,
        risk: theme.risk + (isUnnamed || isRival ? 15 : 0),
        scope: theme.occasion,
      };
    }
    // A heading that is no noun still has a subject if it names a path.
    const isPlaced = pathsIn(files, owner, name).length > 0;
    const isUsed = title.ownWords.some((word) => hasWord(under, word.slice(0, 4)));
    if (kind === "subject" || isPlaced || (language && title.ownWords.length > 0)) {
      const named = pathsIn(files, owner, text).filter((path) => !path.startsWith("."));
      const isInCode = (word: string) =>
        word.length > 2 && (hasWord(named.join(), word) || namesFolder(files, word));
      const isOfWork =
        !isPlaced && (OF_WORK.test(name) || text.split(/mcp__|sub-?agent/i).length > LEAST_SIGNS);
      const isPart =
        isPlaced || (!isOfWork && (Boolean(theme?.occasion && isBorneOut) || title.ownWords.some(isInCode)));
      if (isOverGeneralText(section) || (!isPart && (title.isRuling || !isDescription) && !isTechnical(text)))
        return general;
      // The more of its names and paths are its alone, the surer it is that other tasks can do without it.
      const narrowness = narrownessOf(text, document.text.slice(0, start) + document.text.slice(end));
      const doubt = (isPart ? 14 : isOfWork || title.isRuling ? 37 : 22) + (isUsed ? 0 : 15);
      const risk = doubt - narrowness * 10 + ruleShare * 20;
      const scope = isOfWork ? undefined : "some";
      return { by: "subject", title: isBorneOut ? title : { ...title, theme: undefined }, risk, scope };
    }
    if (kind === "rules" || !isDescription) return general;
    return isTopical && /\p{L}/u.test(name) ? { by: "topics", title, risk: 12, scope: undefined } : "unknown";
  };
}

/** Gives the test for the headings that the user wants kept, whatever their numbers, emoji and letter case. */
export function keptBy({ options }: Project): (section: Section) => boolean {
  const kept = new Set(options.keep.map(headingKey));
  return (section) =>
    kept.size > 0 &&
    [nameOf(section), mainPartOf(nameOf(section))].some((name) => kept.has(headingKey(name)));
}
