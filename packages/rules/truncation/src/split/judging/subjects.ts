import type { Agents } from "@loadlint/core";
import { memoize, wordSet } from "@loadlint/kit";
import type { Section } from "../outline/types.ts";
import {
  hasTopics,
  isOverGeneralText,
  LEAST_MAP,
  LEAST_NARROW,
  MOST_INSTRUCTING,
  MOST_ORDERS,
  type Body,
  type Source,
} from "./bodies.ts";
import { hasWord, namesFolder } from "./mentions.ts";
import { isTechnical, mapShareOf } from "./shapes.ts";
import { signsOf } from "./signs.ts";
import { nameOf, namesStandard, wordsOf, type Title } from "./titles.ts";
import { asLayout, type Position, type Verdict } from "./verdicts.ts";

/** Under a heading for rules, a shorter section is one of those rules, unless it is about a part of the code. */
const LEAST_AMONG_RULES = 3000;
/** A section in which more sentences than this shout "NEVER" or "MUST" is rules. */
const MOST_SHOUTS = 2;
/** A subject that the rest of the file names more often than this comes up in most tasks. */
const MOST_ELSEWHERE = 8;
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

const selfWordsOf = memoize(
  ({ all }: Agents) => new Set([...SELF, ...all.flatMap(({ title }) => wordsOf(title).slice(0, 1))]),
);

/** Judges a section whose heading names a subject, which may be a part of the product or a way of working. */
export function judgeSubject(
  source: Source,
  section: Section,
  title: Title,
  body: Body,
  position: Position,
): Verdict {
  const { project, document, owner, demands } = source;
  const { files } = project;
  const { instructing, shouts, text, under, narrowness } = body;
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
    .filter((word) => selfWordsOf(project.agents).has(word));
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
  if (!isKnownArea && isOverGeneralText(source, section)) return "narrowed";
  const isOneOfTheRules = amongRules && !isNested && text.length < LEAST_AMONG_RULES;
  const isReference =
    narrowness >= LEAST_NARROW && !title.isRuling && instructing < MOST_ORDERS && shouts === 0;
  if (isOneOfTheRules && !isKnownArea && !isReference && (!isPart || instructing > MOST_INSTRUCTING / 2))
    return "narrowed";
  const isStandard = namesStandard(title) && isOfCode && text.length >= LEAST_AMONG_RULES;
  if ((title.isRuling || shouts > MOST_SHOUTS) && !isPart && !isStandard) return "narrowed";
  // Orders that name nothing of their own are about how to work.
  if (instructing > MOST_ORDERS && !isPart && !isStandard && narrowness < LEAST_NARROW) return "narrowed";
  const isBorneOut =
    isPart ||
    isReference ||
    wordsOf(title.phrase).some((word) => word.length > 2 && hasWord(under, word.slice(0, 6)));
  if (!isBorneOut && isNested) return "unknown";
  const signs = signsOf(
    files,
    owner,
    { name: nameOf(section), words: title.ownWords, text: under },
    document.text,
  );
  const isEverywhere = words.every((word) => body.rest.toLowerCase().split(word).length > MOST_ELSEWHERE);
  const hasSigns = Boolean(signs.condition ?? signs.work) || signs.places.length + signs.names.length > 0;
  const risk =
    (isPart ? 6 : isBorneOut ? (isOfCode || isReference ? 10 : 16) : 26) +
    (isReference || signs.places.length > 0 ? 0 : 4) +
    (isEverywhere && signs.places.length === 0 ? 8 : 0) +
    (isRules ? (isPart || isStandard ? 10 : 20) : 0) +
    (isOfWork ? 20 : 0) +
    (CURRENT.test(nameOf(section)) ? 15 : 0) +
    (title.theme?.occasion === "everyday" ? 6 : 0) +
    // With no names to give, the pointer can only repeat the heading.
    (hasTopics(section) || hasSigns ? 0 : isKnownArea ? 6 : 14);
  return { by: "subject", title, signs, risk, scope: isBorneOut ? "some" : undefined };
}
