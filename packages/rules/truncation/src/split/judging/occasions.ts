import type { Document } from "@loadlint/core";
import { subtreeSections } from "../../subtrees/sections.ts";
import { titleOf } from "../outline/outline.ts";
import type { Block, Section } from "../outline/types.ts";
import { ownerOfFile, type Project } from "../project.ts";
import {
  bodyOf,
  hasTopics,
  isOverGeneralText,
  LEAST_MAP,
  LEAST_NARROW,
  MOST_INSTRUCTING,
  MOST_ORDERS,
  type Body,
} from "./bodies.ts";
import type { Demands } from "./demands.ts";
import { languageOf } from "./languages.ts";
import { hasWord, placesAmong } from "./mentions.ts";
import { isIndex, isTechnical, mapShareOf, toolOf } from "./shapes.ts";
import { judgeSubject } from "./subjects.ts";
import { ARCHITECTURE, BACKGROUND, EXAMPLES, LAYOUT, REFERENCE, STACK } from "./themes.ts";
import { bare, isAlarming, mainPartOf, nameOf, readTitle, wordsOf, type Title } from "./titles.ts";
import { asLayout, type Position, type Verdict } from "./verdicts.ts";

const LEAST_SIGNS = 3;
/** A shorter list of the stack is part of what the project is. */
const LEAST_STACK = 1500;
/** Such a verb names no task, so all depends on what follows it. */
const ANY_WORK = /^(?:working|using|handling|making)\b/i;

/** When to write such a document is decided outside its folder. */
const DOCUMENTS = /(?:^|\/)(?:docs?|specs?|adrs?|plans?)(?:\/|$)/i;
const isCatalogue = (section: Section): boolean =>
  /^(?:(?:available|agent|project|custom) )?(?:skills|sub-?agents|slash commands)$/i.test(
    mainPartOf(nameOf(section)),
  );

const headingKey = (title: string): string => wordsOf(bare(title.replace(/^#+\s*/, ""))).join(" ");

/** Gives the test that says when a section of this file is needed. */
export function judgeOf(
  project: Project,
  document: Document,
  file: Section,
  demands: ReadonlyMap<Block, Demands>,
) {
  const { files } = project;
  const owner = ownerOfFile(project, document.path);
  const language = languageOf(document);
  const heading = titleOf(file);
  const projectWords = new Set(
    heading && file.sections.length === 1
      ? wordsOf(mainPartOf(nameOf(heading).replace(/^\w+\.md\W+/, "")))
      : [],
  );
  const source = { project, document, owner, demands, projectWords };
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

  function judgeKind(
    section: Section,
    title: Title,
    { instructing, paths, text, narrowness }: Body,
  ): Verdict {
    const theme = title.kind === "theme" ? title.theme : undefined;
    const isDescription = instructing <= MOST_INSTRUCTING;
    const isTopical = isDescription && !language && hasTopics(section) && !isOverGeneralText(source, section);
    if (
      theme &&
      !(theme === REFERENCE && isTopical) &&
      (theme.occasion || theme.isDominant || isDescription)
    ) {
      const isUnnamed = theme === EXAMPLES && title.ownWords.length === 0 && !hasTopics(section);
      // One broad condition serves many subjects worse than their own headings do.
      const breadth = theme === ARCHITECTURE ? Math.max(0, section.sections.length - 3) * 3 : 0;
      return { by: "theme", title, risk: theme.risk + (isUnnamed ? 15 : 0) + breadth, scope: theme.occasion };
    }
    if (!isDescription) return "narrowed";
    if (language && title.ownWords.length > 0)
      return {
        by: "quotation",
        title,
        risk: isTechnical(text) ? 12 : 25,
        scope: instructing < 0.1 || narrowness >= LEAST_NARROW ? "some" : undefined,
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
    const isGeneral = kind === "theme" || (title.isRuling && title.ownWords.length === 0);
    if (folder !== undefined && !DOCUMENTS.test(folder) && (!isGeneral || name.includes("/")))
      return { by: "folder", title, about: folder, risk: 2, scope: "rare" };
    if (kind === "rules" || kind === "commands" || language?.staying.test(name)) return "narrowed";
    if ([section, ...section.sections.slice(0, 1)].some(isCatalogue) || isOfOwner(name, title))
      return "narrowed";
    if (kind === "theme" && theme === BACKGROUND) return "unknown";
    const body = bodyOf(source, section);
    if (kind === "theme" && theme === STACK && body.text.length < LEAST_STACK) return "narrowed";
    // Behind a pointer, the pages that an index lists would be two steps away.
    if (isIndex(body.under, /^where\b/i.test(name))) return "narrowed";
    if (/\b(?:commands|scripts)\b/i.test(name) && body.dailyCommands > 1) return "narrowed";
    const isConduct = body.instructing > MOST_ORDERS && !isTechnical(body.text);
    if (kind === "task" && ANY_WORK.test(title.phrase) && isConduct) return "narrowed";
    if (kind === "task")
      return theme?.occasion === "everyday"
        ? { by: "task", title, risk: title.ownWords.length > 0 ? 14 : theme.risk, scope: "everyday" }
        : { by: "task", title, risk: 5, scope: "rare" };
    if (theme?.sign && (body.under.match(theme.sign)?.length ?? 0) < LEAST_SIGNS) return "narrowed";
    const mayBeMap =
      kind === "vague" ||
      language !== undefined ||
      (kind === "theme" && theme === ARCHITECTURE && section.sections.length === 0);
    if ((theme === LAYOUT || mayBeMap) && mapShareOf(body.text) > LEAST_MAP / (theme === LAYOUT ? 2 : 1))
      // A short map serves most tasks, as a short list of the stack does.
      return { ...asLayout(title), risk: body.text.length < LEAST_STACK * 1.5 ? ARCHITECTURE.risk : 0 };
    const tool = language || theme || position.isNested ? undefined : toolOf(title, name, body.text);
    if (tool !== undefined) return { by: "tool", title, about: tool, risk: 12, scope: "rare" };
    return kind === "subject" && !language
      ? judgeSubject(source, section, title, body, position)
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
