import type { Document } from "@loadlint/core";
import { addTo } from "@loadlint/kit";
import { readProse, type Block as Passage, type Sentence } from "@loadlint/prose";
import { startOf } from "../outline/nodes.ts";
import type { Block } from "../outline/types.ts";
import { languageOf } from "./languages.ts";

/**
 * How far a sentence may reach beyond its section. An `order` is a step or advice, and a `duty` says what something
 * must be. A `firm` rule tells the agent what always or never to do, or to do in some kind of change. A `wide` one is stressed, or names a whole class
 * of code or changes. A `daily` one is part of every commit, and a `vital` one holds on any task.
 */
export const REACH = { order: 1, duty: 3, firm: 5, wide: 12, daily: 20, vital: 30 };

/** A sentence that binds the agent. */
export interface Rule {
  sentence: Sentence;
  reach: number;
  /** The kind of change that it says it is for, such as "when adding a column". */
  condition: string | undefined;
}

/** What is known of the blocks of a file. */
export interface Contents {
  document: Document;
  rules: ReadonlyMap<Block, Rule[]>;
  /** What the user wants kept, and what works only in this file. */
  fixed: ReadonlySet<Block>;
}

export const rulesIn = ({ rules }: Contents, blocks: readonly Block[]): Rule[] =>
  blocks.flatMap((block) => rules.get(block) ?? []);

const OCCASION =
  "(?:task|response|answer|reply|message|turn|session|commit|push|pr|pull request|change|edit|work)";
/** A step that no subject narrows. */
const EVERY_TIME = new RegExp(
  String.raw`\b(?:before|after|(?:start|beginning|end) of|for|on|in) (?:starting |finishing |making )?(?:every|each|any|all) (?:final |new |code |single )?${OCCASION}s?\b(?! (?:to|in|that|under|touching|of|on)\b)|\b(?:before|in) (?:the |your |a )?final (?:response|answer|reply|message)|\bat (?:the )?(?:session start|start of (?:a|the) (?:session|task))|\bwhen ending a (?:work )?session`,
);
/** A step or ban of daily work. */
const DAILY =
  /\bbefore (?:you )?(?:commit|push|finish|respond|declar|claim|mark|submit|edit|open(?:ing)? a (?:pr|pull))|\b(?:never|not|don't) (?:\w+ )?(?:commit|push|force-push|merge|stash|revert)\b|\bafter making changes|\balways \w+ (?:\w+ )?commits\b/;
const NEEDS_CONSENT =
  /\bwithout (?:\w+ ){0,2}(?:asking|approval|permission|confirmation)\b|\bask (?:the user )?(?:first|before)\b|\bexplicitly (?:asks?|asked|approv|request|told|instruct)/;
/** What cannot be taken back. */
const GRAVE =
  /\b(?:secrets?|credentials?|api keys?|data loss|irreversibl\w+|destroy\w*|wipes?|corrupts?|force-push\w*|(?:cuts?|triggers?|publishes) a (?:release|deploy\w*)|(?:in|on|to|against) prod(?:uction)?)\b|시크릿|비밀|密钥|秘密/i;
/** The rest of the file cannot be read without it. */
const PREMISE = /\b(?:all|unless|below|this file)\b.{0,200} relative to\b/;
/** A rule that is stated as a fact. */
const INVARIANT =
  /^only\b.{1,60} (?:may|can|depends?|imports?)\b|(?:^|[:—] )(?:all|every)\b.{1,400}\b(?:through|via|behind|shared)\b/;
const WIDE = /(?:^|[:;—] |\b(?:for|on|in|to|with) )(?:all|every|any|new)\b|\b(?:everywhere|anywhere)\b/;
const CONDITION =
  /^(?:when|whenever|if|before|after) (?:you )?(?:add|creat|chang|modif|mak|edit|writ|touch|introduc)[^,:]*/;
/** Bold words up to this length label a sentence, and more stress it. */
const LONGEST_LABEL = 40;
const SHOUTED = /\b(?:NEVER|ALWAYS|MUST|NOT|CRITICAL|IMPORTANT|MANDATORY)\b/;
/** It addresses the reader, where a description would only say what something never does. */
const WARNING = /(?:^|[—–:;,] |\bso )(?:do not|don't|never|always) (?!\w+(?:[^s]s|ed|ly|[^p]en)\b)/;
const FIRM_WORD = /\b(?:never|always|must|do not|don't)\b/;
const FIRM = new Set(["never", "not", "forbidden", "must", "always"]);

/** "`--dry`: Print the plan" describes an option, although it reads as an order. */
const isDefinition = ({ kind, code }: Passage): boolean =>
  kind === "cell" || (kind === "item" && code[0]?.[0] === 0);

function reachOf({ plain, text, directives, block, start }: Sentence): number {
  if (PREMISE.test(plain)) return REACH.vital;
  if (INVARIANT.test(plain)) return REACH.wide;
  const isFirm = directives.some(({ marker }) => FIRM.has(marker));
  // "`lint` before every commit" orders without a verb.
  if (
    !isFirm &&
    (directives.length === 0 || isDefinition(block)) &&
    !/^(?:[\w ]+: )?`+ before every /.test(plain)
  )
    return 0;
  const main = plain.replace(/\([^()]*\)/g, "");
  const isGrave = directives.some(({ polarity }) => polarity === "dont") && GRAVE.test(main);
  if (isGrave || EVERY_TIME.test(plain) || NEEDS_CONSENT.test(plain)) return REACH.vital;
  if (DAILY.test(main)) return REACH.daily;
  const isAllBold = block.bold.some(
    ([from, to]) => from <= start && to - start > text.length / 4 && to - from > LONGEST_LABEL,
  );
  if (isAllBold) return REACH.wide;
  if (!isFirm) return CONDITION.test(plain) ? REACH.firm : REACH.order;
  const isBold = block.bold.some(
    ([from, to]) => from < start + text.length && to > start && FIRM_WORD.test(block.plain.slice(from, to)),
  );
  const isWarning = WARNING.test(plain);
  if ((isBold && (isWarning || plain.includes("must"))) || SHOUTED.test(text) || WIDE.test(plain))
    return REACH.wide;
  return isWarning ? REACH.firm : REACH.duty;
}

/** The rules in each block that has any. They must be all of the file's blocks, in order. */
export function rulesOf(document: Document, blocks: readonly Block[]): Map<Block, Rule[]> {
  const rules = new Map<Block, Rule[]>();
  const language = languageOf(document);
  let index = 0;
  for (const passage of readProse(document).blocks) {
    while ((blocks[index + 1]?.range[0] ?? Infinity) <= startOf(passage.node)) index++;
    const block = blocks[index];
    for (const sentence of passage.sentences) {
      const isForeign = language?.demand.test(sentence.text);
      const reach = isForeign ? REACH[GRAVE.test(sentence.text) ? "vital" : "duty"] : reachOf(sentence);
      if (block && reach > 0)
        addTo(rules, block, { sentence, reach, condition: CONDITION.exec(sentence.plain)?.[0] });
    }
  }
  return rules;
}

const DAILY_COMMAND =
  /(?:`|^[ \t$]*|&& )(?:(?:npm|pnpm|yarn|bun|deno|make|just|task|cargo|go|mise|dotnet|mvn|\.\/gradlew|swift|mix|flutter)(?: run)? (?:test|lint|build|check|typecheck|format|fmt|clippy|dev)|(?:uv run |poetry run |python -m )?(?:pytest|ruff|tox))(?![\w:-])/gm;

/** How many different commands some text gives to build, check or run the project. */
export const dailyCommandsIn = (text: string): number =>
  new Set(text.match(DAILY_COMMAND)?.map((each) => /\w+$/.exec(each)?.[0])).size;
