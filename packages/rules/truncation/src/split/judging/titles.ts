import { wordSet } from "@loadlint/kit";
import type { Nodes } from "mdast";
import { nodesOf } from "../outline/nodes.ts";
import type { Section } from "../outline/types.ts";
import { ARCHITECTURE, BACKGROUND, LAYOUT, THEMES, type Theme } from "./themes.ts";

/** Says that its section binds, wherever it stands. */
const BINDING =
  /\b(?:critical(?! (?:data flows?|paths?|files)\b)|mandatory|never|always|must|approval|ask (?:the user|first|before)|irreversible|destructive|danger\w*|do(?:es)?[ -]not|don['’]?ts?|prohibit\w*|forbidden|non-negotiables?|guard ?rails?|(?:golden|hard|iron|absolute) rules?|required (?:steps?|checks?|reading|workflow)|read (?:this|me|first|before)|up[ -]?front|definition of done|(?:every|each|any) (?:task|session|change|commit|response)|session (?:start|end|completion)|before (?:you |any |every )?(?:commit|push|finish|start|declar|submit|writ|act)\w*|pre-?(?:commit|push|pr|flight)|table of contents)\b|\((?:required|important|normative)!*\)|^(?:important|required|warning)\W*(?:$|:)|^(?:contents|toc|index)$|^all \w+ (?:through|via|use|go)\b/i;

/** Words for text that tells the agent how to work. */
const RULE_WORDS =
  wordSet(`rule rules convention conventions guideline guidelines guidance standard standards style
  principle principles policy policies philosophy instruction instructions practice practices requirement requirements
  constraint constraints invariants boundaries checklist agreement expectations behavior behaviour discipline etiquette
  toolchain tooling stack workflow flow pitfalls gotchas mistakes traps lessons learnings anti-patterns preferences contributing contribution
  commit commits committing git branch branches branching naming formatting linting lint comments imports exports
  quality verification validation security safety secrets communication tone language scope responsibilities guards`);
/** Those of them that announce rules even beside a subject, unlike "Browser behavior". */
const RULING =
  /\b(?:rules|conventions?|guidelines|guidance|standards|principles|policies|instructions|practices|requirements|constraints|invariants|checklist|etiquette|safety|workflow|interactions|guards|exceptions|naming|style)\b/;
/** Most tasks end in a commit, with or without a pull request. */
const OF_GIT = /\b(?:git|commits?|branch\w*|polic(?:y|ies))\b/;
const OF_ALL_CODE = /\b(?:errors?|typ(?:es?|ing)|async|performance)\b/;
/** One named rule applies wherever its case comes up, which no pointer can foresee. */
const NAMED_RULE =
  /\b(?:rule|principle|policy|philosophy|protocol|discipline|agreement|gate|mandate|thinking|mindset|principles|guards)$/;
/** Among the manuals of tools, the section that describes the project itself. */
const OWN_PROJECT = /\W this project$/i;
const COMMAND_WORDS = wordSet("command commands scripts build building run running make makefile cheatsheet");

/** Words that say what kind of text a section is, and nothing of its subject. */
const FRAME_WORDS =
  wordSet(`architecture overview reference notes note details guide basics internals patterns
  development dev best specific key core important main all available additional other general common essential useful
  known quick recent snapshot map technical essentials structure summary implementation usage tips misc miscellaneous info information current high-level advanced
  basic special complete full real worked minimal optional modern visual decisions considerations preferred recommended rules conventions guidelines guidance standards instructions
  practices pitfalls gotchas commands`);
/** Words that fit any repository. */
const VAGUE_WORDS =
  wordSet(`a an the and or of for in on to with by this it its our your new project repository repo project-specific step-by-step
  codebase github code coding software engineering working work task tasks change changes feature features file files
  issue issues bug bugs design pattern process system how what why when works use using default daily local error errors
  handling logging type types typing performance function functions methods classes async await organization`);
/** The rules for a language hold for all of the code, but its configuration is a subject like any other. */
const LANGUAGES = wordSet(
  "typescript javascript python rust go golang java kotlin swift ruby php c cpp csharp dart",
);
const TASK_VERB =
  /^(?:add|creat|writ|updat|chang|modify|edit|implement|extend|migrat|regenerat|generat|upgrad|remov|publish|deploy|cutt|triag|review|debugg|register|configur|defin|port|bump|fix|mak|us|work|handl|scann|profil|verify)ing\b/;
const GERUND =
  /^(?!(?:str|th|\w+th|dur|br)ing\b)\p{L}{2,}ing (?:or \w+ing|an?|the|new|your|to|on|for|with|from|into|up|out)\b/u;
const STEP = /^(?:how to |to )(?=\w)|^(?=(?:add|create|register|set up) (?:an?|the|your|new)\b)/i;
const EXPLANATION =
  /^how (?!to |we |you |i |do|is |are |can |should )[\w `-]{5,50} (?:works?|(?:is|are) \w+ed)$/i;
/** What keeps a title from standing where a noun does. */
const NO_NOUN =
  /\b(?:why|what|how|when|where|which|who|is|are|was|has|have|do|does|not|no|can|should|will|it|this|that|you|we|vs|two|three|four|five|if|before|after|only|every|each|its|their)\b|^\w+ (?:the|an?|your) |^(?:use|add|run|get|keep|avoid|prefer|be|see|read|check|make|search|fix|think|ask|choose|write|define|update|put|let)\b| --|[^\p{L}\p{M}\w\s`.,/&+@'’$\\-]/iu;
const LONGEST_SUBJECT = 60;

/** A heading without its number or emoji. */
export const bare = (title: string): string =>
  title
    .replace(/[\p{Extended_Pictographic}\p{Cf}\uFE0F]/gu, "")
    .trim()
    .replace(/^(?:\d{1,3}(?:\.\d{1,3})*[a-z]?[.)]|\d{1,3}(?:\.\d{1,3})+|[A-Z][.)]|[IVX]{2,5}[.)])\s+/, "")
    .replace(/^(?:(?:phase|step|part) [\d.]+\w?|module|feature)(?::| [—–-]) (?=\S)/i, "")
    .replace(/:$/, "");

/** The title less any aside in brackets or after a dash or colon. */
export const mainPartOf = (title: string): string => title.split(/ [(—–→-]|: |[（：]/)[0] ?? "";

/** The words of a node, with no markup but code. */
export const spellingOf = (node: Nodes): string =>
  nodesOf(node, "text", "inlineCode")
    .map(({ type, value }) =>
      type === "inlineCode" && !value.includes("`") ? `\`${value}\`` : value.replace(/[\\`*[\]<@]/g, "\\$&"),
    )
    .join("")
    .replace(/\s+/g, " ");

const spelling = ({ heading }: Section): string => (heading ? spellingOf(heading.node) : "");

/** A section's title as Markdown that can stand in a sentence: no link, import or markup but code. */
export const nameOf = (section: Section): string => bare(spelling(section));

/** Whether the heading bears a sign of warning. */
export const isAlarming = (section: Section): boolean => /[🚨⛔🚫🛑🔴❗]/u.test(spelling(section));

/** Whether the heading has a number, which its neighbours' follow on from. */
export const isNumbered = (section: Section): boolean =>
  /^\W*(?:(?:step|phase) \d|\d{1,3}[a-z]?[.)]|(?:[A-Z]|[IVX]{2,5})[.)] )/i.test(spelling(section));

export const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/\p{L}[\p{L}\p{M}\p{N}-]*/gu) ?? [];

const isVague = (word: string): boolean =>
  VAGUE_WORDS.has(word) || FRAME_WORDS.has(word) || RULE_WORDS.has(word) || COMMAND_WORDS.has(word);

const isNounPhrase = (title: string): boolean =>
  title !== "" && title.length <= LONGEST_SUBJECT && !NO_NOUN.test(title.replace(/`[^`]*`/g, "x"));

/** "CLI" of "Core CLI Architecture". */
const subjectIn = (title: string): string =>
  title
    .replace(/^(?:(?:the|core|key|main|advanced|common|important|additional|available) )+/i, "")
    .replace(
      /(?<!al|ive|ic|ed)(?: (?:architecture|overview|quick|reference|notes|details|guide|basics|internals|rules|conventions|guidelines|standards|instructions|gotchas|and|&))+$/i,
      "",
    )
    .replace(/-specific$|,$|(?<= \S+) (?:patterns|usage)$/i, "");

/** Whether rules are one of several things that a heading joins, as in "Validation and releases". */
const alsoNamesRules = (heading: string): boolean =>
  heading.split(/, | (?:and|&|\/) /).some((part) => RULE_WORDS.has(part) || part === "development");

/** What a heading says of its section. */
export interface Title {
  /**
   * `binding` holds for every task. So do `rules` and `commands`, unless a heading above narrows them. A `task`
   * and a `subject` name their own occasion, a `theme` is a kind of text that many repositories have, and `vague`
   * says nothing.
   */
  kind: "binding" | "rules" | "commands" | "task" | "subject" | "theme" | "vague";
  /** For a task, "Adding a route" or "Add a route". For a subject, a noun phrase. */
  phrase: string;
  /** The words that set it apart from other headings. */
  ownWords: string[];
  theme: Theme | undefined;
  /** Whether it announces rules, for its subject if it has one. */
  isRuling: boolean;
}

/** `projectWords` are those of the project's own name, which narrow nothing. */
export function readTitle(name: string, projectWords: ReadonlySet<string>): Title {
  // "When adding a route" is the task "adding a route".
  const main = mainPartOf(name).replace(/^when (?=\w+ing )/i, "");
  const lower = main.toLowerCase();
  const theme = THEMES.find(({ pattern }) => pattern.test(lower));
  const words = wordsOf(theme ? lower.replace(new RegExp(theme.pattern, "g"), " ") : lower);
  const isTask = GERUND.test(lower) || (TASK_VERB.test(lower) && lower.includes(" ")) || STEP.test(lower);
  const [verb = ""] = isTask ? wordsOf(lower.replace(STEP, "")) : [];
  // A word that is vague alone can name a part of the product: "Command system".
  const system = /^(\w+) (?:system|engine|framework)$/.exec(lower)?.[1];
  const ownWords = words.filter(
    (word) =>
      word !== verb &&
      (word === system || !(isVague(word) || (LANGUAGES.has(word) && !theme?.occasion))) &&
      !projectWords.has(word),
  );
  const hasRules = words.some((word) => RULE_WORDS.has(word));
  const isRuling = RULING.test(lower);
  const as = (kind: Title["kind"], phrase = ""): Title => ({ kind, phrase, ownWords, theme, isRuling });

  // That a release's steps are critical does not make them part of other tasks.
  if (BINDING.test(theme?.isDecisive && theme.occasion === "rare" ? main : name)) return as("binding");
  if (NAMED_RULE.test(lower) || (theme?.occasion === "rare" && alsoNamesRules(lower)))
    return { ...as("rules"), ownWords: [] };
  if (OWN_PROJECT.test(name)) return { ...as("theme"), theme: ARCHITECTURE };
  if (/^running\b/.test(lower)) return as("commands");
  if (theme?.isDominant) return as("theme");
  const hasCommands = words.some((word) => COMMAND_WORDS.has(word));
  const isEveryday = theme?.occasion === "everyday";
  const hasObject = ownWords.length > 0 || (theme !== undefined && !theme.pattern.test(verb));
  if (EXPLANATION.test(main) && ownWords.length > 0) return as("task", `know ${main.replace(/^H/, "h")}`);
  if (isTask && hasObject && main.length <= LONGEST_SUBJECT) return as("task", main.replace(STEP, ""));
  if (ownWords.length === 0) {
    if (hasCommands && (!theme?.occasion || isEveryday)) return as("commands");
    if (theme === LAYOUT && !isRuling) return as("theme");
    if (OF_ALL_CODE.test(lower) && !theme) return as("rules");
    if (hasRules && (!theme?.occasion || OF_GIT.test(lower))) return as("rules");
    return as(theme ? "theme" : isTask ? "rules" : "vague");
  }
  const subject = subjectIn(main);
  return isNounPhrase(subject) ? as("subject", subject) : as(hasRules ? "rules" : "vague");
}

const NO_WORDS = new Set<string>();

/** Whether a heading says what its section is about. */
export const isTelling = (section: Section): boolean => tells(nameOf(section));

export function tells(name: string): boolean {
  const { ownWords, theme, kind } = readTitle(name, NO_WORDS);
  return kind !== "vague" && (ownWords.length > 0 || theme !== undefined) && theme !== BACKGROUND;
}

/** A name for a section's page. That of an example needs the heading above it too. */
export function pageNameOf(section: Section): string {
  const name = mainPartOf(nameOf(section));
  if (OWN_PROJECT.test(nameOf(section))) return ARCHITECTURE.title;
  const above = section.parent?.parent?.heading ? mainPartOf(nameOf(section.parent)) : "";
  if (above && /^(?:(?:complete|full|worked|usage|code) )?examples?$/i.test(name))
    return `${above} ${name.replace(/.* /, "")}`;
  return name;
}
