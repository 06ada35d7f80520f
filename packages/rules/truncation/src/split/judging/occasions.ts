import type { Document } from "@loadlint/core";
import { wordSet } from "@loadlint/kit";
import { sumOf } from "../../lists.ts";
import { subtreeSections } from "../../subtrees/sections.ts";
import { titleOf } from "../outline/outline.ts";
import { blocksOf, lengthOf, type Block, type Section } from "../outline/types.ts";
import { ownerOfFile, type Project } from "../project.ts";
import type { Demands } from "./demands.ts";
import { languageOf } from "./languages.ts";
import { hasWord, namesFolder, pathsIn, placesAmong } from "./mentions.ts";
import { isIndex, isTechnical, mapShareOf, toolOf } from "./shapes.ts";
import { ARCHITECTURE, EXAMPLES, LAYOUT, REFERENCE, type Theme } from "./themes.ts";
import { bare, isAlarming, isTelling, mainPartOf, nameOf, readTitle, wordsOf, type Title } from "./titles.ts";

/** Above this share of instructions, a section is rules, and needs proof that they are for one part of the code. */
const MOST_INSTRUCTING = 0.3;
/** Under a heading for rules, a shorter section is one of those rules, unless it is about a part of the code. */
const LEAST_AMONG_RULES = 3000;
/** A section in which more sentences than this shout "NEVER" or "MUST" is rules. */
const MOST_SHOUTS = 2;
/** With this share of lines that say what lies where, a section is a map, whatever its heading. */
const LEAST_MAP = 0.55;
/** Parts that many repositories have, whatever their folders are called. */
const AREAS =
  wordSet(`frontend backend ui ux css styling react vue svelte angular api cli database sql docker mobile
  ios android web server client translations i18n localization plugin plugins docs documentation e2e terraform graphql`);
/** Words for the agent's own tools and way of working, which it needs on any task. */
const SELF =
  wordSet(`agent agents ai assistant tool tools mcp skill skills subagents memory session context plan
  planning review reporting status step boundary loop tracking delegation handoff hand-over`);

/** The name of a library, such as "BullMQ", but not that of a language, a host or a kind of comment. */
const LIBRARY = /\b(?!Git|\w+(?:Script|Doc)\b)[A-Z][a-z]+[A-Z]/;
/** Work in progress is part of most tasks. */
const CURRENT = /\b(?:current|active|in progress)\b/i;

const GENERAL = new Set<Title["kind"]>(["binding", "rules", "commands"]);
/** When to write such a document is decided outside its folder. */
const DOCUMENTS = /(?:^|\/)(?:docs?|specs?|adrs?|plans?)(?:\/|$)/i;
const isCatalogue = (section: Section): boolean =>
  /^(?:(?:available|agent|project|custom) )?(?:skills|sub-?agents|slash commands)$/i.test(
    mainPartOf(nameOf(section)),
  );

/** Why a section is not needed for every task. */
export interface Occasion {
  /** What says when it is: the heading, its subheadings (`topics`), or a folder, tool or paths that it is about. */
  by: "task" | "subject" | "theme" | "topics" | "folder" | "tool" | "places" | "quotation";
  title: Title;
  /** The folder or tool that it is about. */
  about?: string;
  /** See `Move.risk`. */
  risk: number;
  /** Missing if its rules and commands may hold on other occasions too. */
  scope: Theme["occasion"];
}

/** `stays` holds for every task. `narrowed` does too, unless a heading above narrows it. `unknown` has no sign. */
export type Verdict = Occasion | "stays" | "narrowed" | "unknown";

/** What stands above a section. */
export interface Position {
  /** A heading with an occasion. */
  isNested: boolean;
  /** A heading for what applies to every task. */
  amongRules: boolean;
}

const headingKey = (title: string): string => wordsOf(bare(title.replace(/^#+\s*/, ""))).join(" ");

const asLayout = (title: Title): Occasion => ({
  by: "theme",
  title: { ...title, theme: LAYOUT },
  risk: 0,
  scope: undefined,
});

/** Whether most of a section stands under subheadings that say what they are about. */
function hasTopics(section: Section): boolean {
  const topics = section.sections.filter(isTelling);
  return topics.length > 2 && lengthOf(topics.flatMap(blocksOf)) >= lengthOf(blocksOf(section)) * 0.7;
}

/** Gives the test that says when a section of this file is needed. */
export function judgeOf(
  project: Project,
  document: Document,
  file: Section,
  demands: ReadonlyMap<Block, Demands>,
) {
  const { files, agents } = project;
  const owner = ownerOfFile(project, document.path);
  const language = languageOf(document);
  const heading = titleOf(file);
  const projectWords = new Set(
    heading && file.sections.length === 1
      ? wordsOf(mainPartOf(nameOf(heading).replace(/^\w+\.md\W+/, "")))
      : [],
  );
  const selfWords = new Set([...SELF, ...agents.all.flatMap((agent) => wordsOf(agent.title).slice(0, 1))]);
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

  function measure(section: Section) {
    const blocks = blocksOf(section);
    const total = (key: "prose" | "instructing" | "shouts") =>
      sumOf(blocks, (block) => demands.get(block)?.[key] ?? 0);
    const text = document.text.slice(blocks[0]?.range[0], blocks.at(-1)?.range[1]);
    // Code and tables count for less, since an example only shows the rule above it.
    const instructing = total("instructing") / Math.max(total("prose"), lengthOf(blocks) / 2);
    return { instructing, shouts: total("shouts"), text, paths: () => pathsIn(files, owner, text) };
  }
  type Body = ReturnType<typeof measure>;

  /** A heading over rules, commands and the like is no subject of theirs, but happens to stand above them. */
  function isOverGeneralText(section: Section): boolean {
    const general = section.sections.filter((each) =>
      GENERAL.has(readTitle(nameOf(each), projectWords).kind),
    );
    return general.length > 2 && lengthOf(general.flatMap(blocksOf)) > lengthOf(blocksOf(section)) / 4;
  }

  function judgeSubject(section: Section, title: Title, body: Body, position: Position): Verdict {
    const { instructing, shouts, text } = body;
    const { isNested, amongRules } = position;
    const words = title.ownWords.filter((word) => word.length > 2 || AREAS.has(word));
    const named = body.paths().filter((path) => !/^\.|^docs?\//.test(path));
    const isOfCode = isTechnical(text);
    const isNamed = (word: string) => named.some((path) => hasWord(path, word));
    const isCode = (word: string) => isNamed(word) || (isOfCode && namesFolder(files, word));
    const isKnownArea =
      words.some((word) => AREAS.has(word)) ||
      (isOfCode && LIBRARY.test(title.phrase)) ||
      title.theme?.occasion !== undefined;
    const isPart =
      isKnownArea ||
      isTechnical(nameOf(section)) ||
      (words.length > 0 && words.filter(isCode).length * 2 >= words.length);

    const isRules = title.isRuling || instructing > MOST_INSTRUCTING;

    // After a tool's name, a dash introduces what it is for.
    const purpose = wordsOf(nameOf(section).split(/ [—–] /)[1] ?? "");
    const ofWork = [...words, ...(isPart ? [] : purpose)]
      .flatMap((word) => word.split("-"))
      .filter((word) => selfWords.has(word));
    const isProduct =
      ofWork.every((word) => (/^(?:agent|tool)/.test(word) ? isCode(word) : isNamed(word))) ||
      (words.length > 1 && ofWork.every((word) => files.stat(word) === "directory"));
    const isOfWork = ofWork.length > 0 && (title.isRuling || !isProduct);
    // A long description of one agent or tool among several is needed only by those who use it.
    const isManual = !isRules && shouts === 0 && words.length > ofWork.length && instructing < 0.2;
    if (isOfWork && !isManual) return isNested && !isRules ? "unknown" : "narrowed";
    if (!isPart && !isOfWork && mapShareOf(text) > LEAST_MAP) return asLayout(title);
    // The examples beside a rule for all code are part of that rule.
    if (isRules && section.blocks.some((block) => demands.get(block)?.bindsAllCode)) return "narrowed";
    if (!isKnownArea && isOverGeneralText(section)) return "narrowed";
    const isOneOfTheRules = amongRules && !isNested && text.length < LEAST_AMONG_RULES;
    if (isOneOfTheRules && !isKnownArea && (!isPart || instructing > MOST_INSTRUCTING / 2)) return "narrowed";
    if ((title.isRuling || shouts > MOST_SHOUTS) && !isPart) return "narrowed";
    const rest = text.slice(text.indexOf("\n"));
    const isBorneOut =
      isPart || wordsOf(title.phrase).some((word) => word.length > 2 && hasWord(rest, word.slice(0, 6)));
    if (!isBorneOut && isNested) return "unknown";
    const risk =
      (isPart ? 6 : isBorneOut ? (isOfCode ? 10 : 16) : 26) +
      (isRules ? (isPart ? 10 : 20) : 0) +
      (isOfWork ? 20 : 0) +
      (CURRENT.test(nameOf(section)) ? 15 : 0) +
      (title.theme?.occasion === "everyday" ? 6 : 0) +
      // With no names to give, the pointer can only repeat the heading.
      (hasTopics(section) || isOfCode || named.length > 0 ? 0 : 8);
    return { by: "subject", title, risk, scope: isBorneOut ? "some" : undefined };
  }

  function judgeKind(section: Section, title: Title, { instructing, paths, text }: Body): Verdict {
    const theme = title.kind === "theme" ? title.theme : undefined;
    const isDescription = instructing <= MOST_INSTRUCTING;
    const isTopical = isDescription && !language && hasTopics(section) && !isOverGeneralText(section);
    if (
      theme &&
      !(theme === REFERENCE && isTopical) &&
      (theme.occasion || theme.isDominant || isDescription)
    ) {
      const isUnnamed = theme === EXAMPLES && title.ownWords.length === 0 && !hasTopics(section);
      return { by: "theme", title, risk: theme.risk + (isUnnamed ? 15 : 0), scope: theme.occasion };
    }
    if (!isDescription) return "narrowed";
    if (language && title.ownWords.length > 0)
      return {
        by: "quotation",
        title,
        risk: isTechnical(text) ? 12 : 25,
        scope: instructing < 0.1 ? "some" : undefined,
      };
    if (isTopical && /\p{L}/u.test(nameOf(section)))
      return { by: "topics", title, risk: 12, scope: undefined };

    const named = instructing < MOST_INSTRUCTING / 2 ? paths() : [];
    const hasPlaces = named.length >= 3 && placesAmong(files, named, owner).length > 0;
    return hasPlaces ? { by: "places", title, risk: 20, scope: undefined } : "unknown";
  }

  return (section: Section, position: Position): Verdict => {
    const name = nameOf(section);
    const title = readTitle(name, projectWords);
    const { kind, theme } = title;
    if (kind === "binding" || isAlarming(section)) return "stays";
    const folder = folders.get(section.heading?.range[0] ?? -1);
    // "Testing" is not about a package that happens to have that name.
    if (folder !== undefined && !DOCUMENTS.test(folder) && (kind !== "theme" || name.includes("/")))
      return { by: "folder", title, about: folder, risk: 2, scope: "rare" };
    if (kind === "rules" || kind === "commands" || language?.staying.test(name)) return "narrowed";
    if ([section, ...section.sections.slice(0, 1)].some(isCatalogue) || isOfOwner(name, title))
      return "narrowed";
    // Behind a pointer, the pages that an index lists would be two steps away.
    if (!theme?.isDominant && theme !== LAYOUT && isIndex(section)) return "narrowed";
    if (kind === "task")
      return theme?.occasion === "everyday"
        ? { by: "task", title, risk: title.ownWords.length > 0 ? 14 : theme.risk, scope: "everyday" }
        : { by: "task", title, risk: 5, scope: "rare" };
    const body = measure(section);
    if (theme?.sign?.test(body.text) === false) return "narrowed";
    const mayBeMap =
      kind === "vague" ||
      language !== undefined ||
      (kind === "theme" && theme === ARCHITECTURE && section.sections.length === 0);
    if ((theme === LAYOUT || mayBeMap) && mapShareOf(body.text) > LEAST_MAP / (theme === LAYOUT ? 2 : 1))
      return asLayout(title);
    const tool = language || theme || position.isNested ? undefined : toolOf(title, name, body.text);
    if (tool !== undefined) return { by: "tool", title, about: tool, risk: 12, scope: "rare" };
    return kind === "subject" && !language
      ? judgeSubject(section, title, body, position)
      : judgeKind(section, title, body);
  };
}

/** Gives the test for the headings that the user wants kept, whatever their numbers, emoji and letter case. */
export function keptBy({ options }: Project): (section: Section) => boolean {
  const kept = new Set(options.keep.map(headingKey));
  return (section) =>
    kept.size > 0 &&
    [nameOf(section), mainPartOf(nameOf(section))].some((name) => kept.has(headingKey(name)));
}
