import type { Document } from "@loadlint/core";
import { readProse, type Block as Passage, type Sentence } from "@loadlint/prose";
import { startOf } from "../outline/nodes.ts";
import type { Block } from "../outline/types.ts";
import { languageOf } from "./languages.ts";

const OCCASION =
  "(?:task|response|answer|reply|message|turn|session|commit|push|pr|pull request|change|edit|work)";
/** A step that no subject narrows. */
const EVERY_TIME = new RegExp(
  String.raw`\b(?:before|after|(?:start|beginning|end) of|for|on|in) (?:starting |finishing |making )?(?:every|each|any|all) (?:final |new |code |single )?${OCCASION}s?\b(?! (?:to|in|that|under|touching|of|on)\b)|\b(?:before|in) (?:the |your |a )?final (?:response|answer|reply|message)|\bat (?:the )?(?:session start|start of (?:a|the) (?:session|task))|\bwhen ending a (?:work )?session`,
);
/** A step or ban of daily work. Inside a procedure, it is a step of that procedure. */
const DAILY =
  /\bbefore (?:you )?(?:commit|push|finish|respond|declar|claim|mark|submit|open(?:ing)? a (?:pr|pull))|\b(?:every|all|any) (?:new )?(?:code|changes?|prs?|commits?) (?:must|should|needs?)\b|\b(?:never|not|don't) (?:\w+ )?(?:commit|push|force-push|merge)\b/;
/** A rule for code of any subject. */
const ALL_CODE =
  /\b(?:all|every|each) (?:(?:new|exported|public|source) )+(?:functions?|methods?|class(?:es)?|files?|types?|symbols?|apis?|items?)\b[^.]{0,60}\b(?:must|should|needs?|requires?)\b|\b(?:all|every) (?:exports?|functions?) (?:must|should|needs?)\b/;
/** A rule of the design that is stated as a fact. */
const INVARIANT =
  /^only\b.{1,60} (?:may|can|depends?|imports?)\b|\b(?:all|every)\b[^.]{1,80}\b(?:go(?:es)?|flows?|pass(?:es)?|stays?|runs?) (?:through|via|behind)\b/;
/** Behind a pointer, a skill would be two steps away, and its own occasion out of sight. */
const SENDS_TO_SKILL = /\b(?:load|use|invoke|see) the [*`]+[\w:/-]+[*`]+ skill\b|`\** [—–-] load when\b/i;
const NEEDS_CONSENT =
  /\bwithout (?:\w+ ){0,2}(?:asking|approval|permission|confirmation)\b|\bask (?:the user )?(?:first|before)\b|\bexplicitly (?:asks?|asked|approv|request|told|instruct)/;
/** What cannot be taken back. */
const GRAVE =
  /\b(?:secrets?|credentials?|api keys?|data loss|irreversibl\w+|destroy\w*|wipes?|corrupts?|force-push\w*|(?:cuts?|triggers?|publishes) a (?:release|deploy\w*)|(?:in|on|to|against) prod(?:uction)?)\b|시크릿|비밀|密钥|秘密/i;
const WARNING = /(?:^|[—–:;,] |\bso )(?:do not|don't|never) (?!\w+(?:s|ed)\b)/;
const DUTY = /\b(?:mandatory|prohibited|forbidden)\b/;
const TRIGGER =
  /^(?:when|whenever|if|before|after) (?:you )?(?:add|creat|chang|modif|call|writ|touch|introduc)/;
const SHOUTED = /\b(?:NEVER|ALWAYS|MUST|DO NOT|CRITICAL|IMPORTANT|MANDATORY)\b/;
/** Often a comment in a drawn tree, where no sentence is read. */
const ALWAYS_READ = /\bALWAYS (?:LOAD|READ)\b/;
const IN_BOLD = /^(?:[-*] )?\*\*(?:Always|Never)\*\*/gm;
const DAILY_COMMAND =
  /(?:`|^[ \t$]*)(?:(?:npm|pnpm|yarn|bun|deno|make|just|task|cargo|go|mise|dotnet|mvn|\.\/gradlew|swift|mix|flutter)(?: run)? (?:test|lint|build|check|typecheck|format|fmt|clippy|dev)|(?:uv run |poetry run |python -m )?(?:pytest|ruff|tox))(?![\w:-])/gm;

/** What a block asks of the agent. Lengths are of the sentences that ask it. */
export interface Demands {
  prose: number;
  instructing: number;
  /** Bans and duties. */
  binding: number;
  /** How many of its sentences shout. */
  shouts: number;
  isUniversal: boolean;
  /** It guards a step that takes a person's consent. */
  needsConsent: boolean;
  /** It says what must be done in some kind of change, whatever that change is about. */
  isTrigger: boolean;
  isDaily: boolean;
  bindsAllCode: boolean;
  isInvariant: boolean;
  /** It tells the reader what not to do, where a log would only say what something does not do. */
  warns: boolean;
  sendsToSkill: boolean;
  /** It bans something that cannot be taken back. */
  isGrave: boolean;
  /** How many different commands it gives to build, check or run the project. */
  dailyCommands: number;
}

const BANS = new Set(["never", "not", "forbidden"]);
const BINDING_MARKERS = new Set([...BANS, "must", "always"]);

/** In a long sentence, the instruction is one clause among others. */
export const LONGEST_INSTRUCTION = 160;

/** "`--dry`: Print the plan" describes an option, although it reads as an order. */
const isDefinition = ({ kind, code }: Passage): boolean =>
  kind === "cell" || (kind === "item" && code[0]?.[0] === 0);

function addSentence(demands: Demands, { plain, text, directives, block }: Sentence): void {
  if (EVERY_TIME.exec(plain)?.index === 0 && plain.startsWith("before")) demands.isUniversal = true;
  demands.bindsAllCode ||= ALL_CODE.test(plain);
  demands.isInvariant ||= INVARIANT.test(plain);
  demands.warns ||= WARNING.test(plain);
  const isBinding = directives.some(({ marker }) => BINDING_MARKERS.has(marker)) || DUTY.test(plain);
  if (!isBinding && (directives.length === 0 || isDefinition(block))) return;
  const length = Math.min(text.length, LONGEST_INSTRUCTION);
  demands.instructing += length;
  if (isBinding) demands.binding += length;
  if (SHOUTED.test(text)) demands.shouts++;
  demands.isGrave ||= directives.some(({ marker }) => BANS.has(marker)) && GRAVE.test(plain);
  demands.isUniversal ||= EVERY_TIME.test(plain);
  demands.needsConsent ||= NEEDS_CONSENT.test(plain);
  demands.isTrigger ||= TRIGGER.test(plain);
  demands.isDaily ||= DAILY.test(plain);
}

/** The demands of each block. They must be all of the file's blocks, in order. */
export function demandsOf(document: Document, blocks: readonly Block[]): Map<Block, Demands> {
  const all = blocks.map(({ range }): Demands => ({
    prose: 0,
    instructing: 0,
    binding: 0,
    shouts: document.text.slice(...range).match(IN_BOLD)?.length ?? 0,
    isUniversal: ALWAYS_READ.test(document.text.slice(...range)),
    needsConsent: false,
    isTrigger: false,
    isDaily: false,
    bindsAllCode: false,
    isInvariant: false,
    warns: false,
    sendsToSkill: SENDS_TO_SKILL.test(document.text.slice(...range)),
    isGrave: false,
    dailyCommands: new Set(
      document.text
        .slice(...range)
        .match(DAILY_COMMAND)
        ?.map((each) => /\w+$/.exec(each)?.[0]),
    ).size,
  }));
  const language = languageOf(document);
  let index = 0;
  for (const passage of readProse(document).blocks) {
    while ((blocks[index + 1]?.range[0] ?? Infinity) <= startOf(passage.node)) index++;
    const demands = all[index];
    if (!demands) continue;
    demands.prose += passage.text.length;
    if (language?.demand.test(passage.text)) {
      const length = Math.min(passage.text.length, LONGEST_INSTRUCTION);
      demands.instructing += length;
      demands.binding += length;
      demands.isGrave ||= GRAVE.test(passage.text);
    } else for (const sentence of passage.sentences) addSentence(demands, sentence);
  }
  return new Map(blocks.flatMap((block, at) => (all[at] ? [[block, all[at]]] : [])));
}
