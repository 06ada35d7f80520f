import type { Document } from "@loadlint/core";
import type { Passage } from "../reading/passages.ts";
import { closingWords, isInEnglish, type Sentence } from "../reading/sentence.ts";
import { FOREIGN_EXCUSE, isExcusedAbroad } from "./languages.ts";
import { AMONG, anyOf, GONE, isElsewhere, OTHER_REPOSITORY, within } from "./phrases.ts";
import { isDated, isRecordOrPlan } from "./sections.ts";

const MAKES =
  "(?:re)?(?:creat|generat|produc|scaffold|emit|cop(?:y|ie)|clon|download|sav|output|dump|persist)";

const LEFT_OUT = "(?:left out|omitted|not (?:vendored|included|shipped|copied|ported))";

const BEFORE = anyOf(
  // It is to be made.
  String.raw`\b${MAKES}(?:e|es|ed|s|d|ing|ted)?\b${within(6)}`,
  String.raw`\b(?:writes?|written|writing|appends?|logs?|logged|builds?|built|compiles?d?|bundle[sd]|exports?|installs?|installed|mounts?|mounted|rename|move|extract|split)\b[^.;]{0,60}(?:\b(?:to|into|as|under)|→)${within(1)}`,
  String.raw`\b(?:adds?|adding|writes?|writing|make|introduce|put|start|named?|called)(?: an?| one| the| new| your own)*(?: \w+)? ${AMONG}`,
  String.raw`\b(?:put|place|name|call) (?:it|them)(?: in| at| under)? $|\b(?:add|write|introduce) an? [^.;]{0,40}(?<! in | to )$`,
  String.raw`\b(?:add|write) an? (?:\w+ ){0,2}(?:file|module|test|spec|page|component|migration|script|folder|directory)\b[^.;]{0,30}$|^\W*write (?![^(]*\b(?:with|using|via|like)\b)[^.;]{0,30}\($|\ba new\b${within(4)}|\b(?:an?|any|each|every|own) $`,
  String.raw`\b(?:will|would|planned|plan to|future|todo|eventually|optional|optionally)\b${within(6)}`,
  String.raw`\bcheck for $|\bif (?:an? |the |there is |there's |present|you have)[^,.;]{0,20}$`,
  // It is forbidden, gone or struck through.
  "(?:^| )~~$",
  String.raw`\b(?:no|not|never|nor|without|avoid)(?: an?| the| in| use| run| commit| separate| top-level)* ${AMONG}`,
  String.raw`\binstead[ —–(:-]+$|\b(?:previous|old|former|legacy|original)\b[^.;()]{0,30}\(${AMONG}`,
  String.raw`\b(?:instead of|rather than|no longer)\b${within(3)}`,
  String.raw`\b(?:do not|don't|never|must not) (?:add|introduce|restore|reintroduce|bring back|use|run|commit|look for|put)\b${within(4)}`,
  String.raw`\b(?:${GONE}|replaces|delet(?:e|ing)|remov(?:e|ing)|old|former|formerly|previously|legacy|was|were|used to)\b${within(3)}`,
  String.raw`\b(?:moved|renamed|migrated|extracted|ported|split|adapted|copied|vendored|promoted|relocated|lifted|hoisted|forked|merged)(?: \w+){0,2} (?:out of|from) ${AMONG}`,
  String.raw`\b(?:former|replaces(?: the)?) §(?: \([^()]{0,60}\))?,? and $`,
  String.raw`\b(?:lifts|lifted|extracts|extracted|moved|pulled) [^.;]{0,80}\bout of ${AMONG}`,
  String.raw`\b(?:${GONE}|${LEFT_OUT})\b[^.;:]{0,50}: ${AMONG}|\b(?:once|until|unless|originally) (?:the )?$`,
);

const AFTER = anyOf(
  String.raw`^ \([^()]{0,150}\) (?:is|was|were|has been|have been) ${GONE}`,
  String.raw`^[^.;|,]{0,60} (?:removed|deleted) ?(?:[.|]|$)`,
  String.raw`^[^.;(]{0,40}\) (?:was|were|has been|have been) ${GONE}|^[^.;]{0,60}\((?:to (?:create|add|do|build)|planned|todo|future)\)|^[^.;]{0,60}(?:\((?:if|when) (?:\w+ed|built|present|available)\)|[(,:|] ?not started)|^[^.;]{0,20}\bonly (?:while|when|if|after|during)\b`,
  String.raw`^(?:[ ,/]+(?:§|and|or|the))*(?: \w+){0,3}? (?:is|are|was|were|gets?|has been|have been|has|will be)(?: \w+)? (?:(?:auto-?)?${MAKES}|${GONE}|written|built|added|optional|planned|moved|split|ignored|git-?ignored|absent|missing|${LEFT_OUT})`,
  String.raw`^[^.;]{0,60}\b(?:(?:does|do|did|may|might|must|should)(?: not|n't) (?:yet )?exist|no longer|not yet|no such (?:file|folder|directory)|if (?:it |they |one )?(?:exists?|is present|present|missing|absent|any(?! \w)|needed)|when present|to be (?:created|added|written)|will (?:be|hold|contain|live)|create (?:it|one|them)|coming soon)\b`,
  String.raw`^[ |]*[(:—–#←-][ -]*(?:auto-?|now )?(?:generated|created|optional|planned|todo|future|removed|deleted|legacy|written|build output|output|new(?=\))|upstream|wrong|incorrect|bad|deprecated|${LEFT_OUT}|(?:week|phase|sprint|milestone) \d)\b`,
  String.raw`^ (?:exists|would|used to|became|moved|was|were|had)\b|^[^.;]{0,40}\bor (?:the )?(?:equivalent|similar)\b`,
);

const NOT_IN_GIT =
  /\b(?:git-?ignored?|untracked|not (?:committed|tracked|checked in)|at runtime|on first run|user-level|per-user|home director|submodule\b)/i;

const INTRODUCES_ABSENT = anyOf(
  String.raw`\b(?:(?:will|would) (?:be|create|add|look|live|contain|have|hold|generate)|planned|proposed|future|roadmap|upcoming|(?:when|once) (?:built|implemented)|to be (?:created|added|written|built)|not yet|${GONE}|${LEFT_OUT}|no longer)\b`,
  String.raw`\b(?:examples?|e\.g\.|for instance|such as|(?:common|typical|possible) (?:locations|places))\W*$`,
  FOREIGN_EXCUSE.source,
  String.raw`\b(?:creates?|generates|produces|scaffolds?|writes|emits|outputs?|artifacts|generated (?:files|projects?)|(?:files|structure) (?:created|generated))\b[^.]{0,40}$`,
  String.raw`\b(?:do not|don't|never) (?:add|commit|use|run)\b[^.]{0,30}$|\bruntime (?:data|files|state|layout)`,
  NOT_IN_GIT.source,
  OTHER_REPOSITORY.source,
);

const OF_A_KIND =
  /\b(?:naming|conventions?|pattern|prefix|suffix|examples?|typically|usually|users?|your)\b/i;

const HEDGE = anyOf(
  String.raw`\b(?:no|not|never|without|instead|rather|if|unless|may|might|could|would|will|was|were|had|${GONE})\b|n't\b`,
  OF_A_KIND.source,
);

const NEARBY = 80;

const closest = ({ before, after }: Sentence, reach: number): string =>
  `${before.slice(-reach)}§${after.slice(0, reach)}`;

/** Whether the text says that a path is not there: to be made, forbidden, gone, optional or somewhere else. */
export function isPathExcused(document: Document, sentence: Sentence, passage: Passage): boolean {
  const { before, after } = sentence;
  if (BEFORE.test(before) || AFTER.test(after) || NOT_IN_GIT.test(closest(sentence, NEARBY))) return true;
  if (isElsewhere(sentence) || isDated(document, passage) || isIntroducedAsAbsent(document, passage))
    return true;
  return isExcusedAbroad(sentence) && (passage.kind === "code" || !isInEnglish(document, passage));
}

const POINTS_AT =
  /\b(?:see|read|edit|update|check|consult|follow|(?:defined|lives?|is|are|documented|described|implemented) in|entry point is):? (?:the )?$/i;

/** Whether a sentence sends its reader to the name. */
export const isPointedAt = ({ before }: Sentence): boolean => POINTS_AT.test(before);

const PLACES = anyOf(
  String.raw`\b(?:go(?:es)?|belongs?|put|placed?|add(?:ed)?|define|store|keep|write|record|drop|archived?|(?:should|must) (?:be|live))\b[^.;§]{0,60}\b(?:in|into|under|inside|to|at) (?:the |an? )?${AMONG}`,
);

/** Whether a sentence says where new things go. Git keeps no empty folder, so that place need not exist yet. */
export const isDestination = ({ before }: Sentence): boolean => PLACES.test(before);

/** Whether a sentence is anything but a plain statement about this repository. A vague name needs one. */
export const isHedged = (sentence: Sentence, reach = NEARBY): boolean => HEDGE.test(closest(sentence, reach));

/** Whether a name follows the name of a way to spell names, and so only shows that way. */
export const showsCasing = ({ before }: Sentence): boolean =>
  /\b(?:kebab|camel|pascal|snake|lower|upper)[-_ ]?case\b/i.test(before.slice(-NEARBY));

/** Whether a sentence may be about how files are named, and not about one file. */
export function mayShowNaming({ before, after }: Sentence): boolean {
  // In a table, a long cell before it describes the file, where a short one may give the scheme.
  const isDescribed = /[^|]{50}\|[^|]*$/.test(before.slice(-2 * NEARBY));
  const words = closest(
    { before: isDescribed ? before.slice(before.lastIndexOf("|")) : before, after },
    NEARBY,
  );
  return (
    OF_A_KIND.test(words) ||
    /(?:[a-z][-_]?|lower |upper )case\b|\bnam(?:e|es|ed)\b|filenames?\b|命名/i.test(words)
  );
}

const TO_COME = /^\W*(?:todo|tbd|wip|planned|coming soon)[\])]?\s*(?:[:—–-]|$)/i;

/** Whether a link's target is said to come later. A link claims more than a name does, so less excuses it. */
export const isPromised = ({ before, after }: Sentence): boolean =>
  /\b(?:create|generates?|will (?:be|add|write|live))\b(?: \w+){0,2} $/i.test(before) ||
  TO_COME.test(before) ||
  AFTER.test(after);

const introductions = new WeakMap<Passage, boolean>();

/** Whether the heading or sentence that leads up to a passage excuses all that it names. */
export function isIntroducedAsAbsent(document: Document, { parent }: Passage): boolean {
  if (!parent) return false;
  let verdict = introductions.get(parent);
  if (verdict === undefined) {
    const words = closingWords(document, parent);
    const isHeading = parent.kind === "heading";
    const leadsIn = isHeading || /[:：]\s*$/.test(words);
    verdict =
      (leadsIn && INTRODUCES_ABSENT.test(words)) ||
      isRecordOrPlan(document, parent) ||
      (!isHeading && isIntroducedAsAbsent(document, parent));
    introductions.set(parent, verdict);
  }
  return verdict;
}
