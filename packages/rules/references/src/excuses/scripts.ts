import type { Document } from "@loadlint/core";
import type { Passage } from "../reading/passages.ts";
import { closingWords, type Sentence } from "../reading/sentence.ts";
import { AMONG, anyOf, GONE, isElsewhere, isExample, OTHER_REPOSITORY, within } from "./phrases.ts";
import { isRecordOrPlan } from "./sections.ts";

const BEFORE = anyOf(
  String.raw`\b(?:no|not|never|nor|don't|instead of|rather than|avoid|add|define|old|former|formerly|previously|was|${GONE})(?: an?| the| use| run| call| try| invent)* ${AMONG}`,
  String.raw`\b(?:will (?:add|be)|would|planned|no longer|(?:is|are|has|have) no(?! [^,]{1,30}, (?:run|use))|used to|if (?:there is|available|present))\b${within(4)}`,
  String.raw`\b(?:if|when|once)\b[^.;]{0,50}\b(?:add(?:ed)?|exists?|has|defines|provides)\b[^.;]{0,50}$`,
  String.raw`\btypically \w+ (?:by|via|with) $`,
);

const AFTER = anyOf(
  String.raw`^(?: \w+){0,2}? (?:is|was|were|has been|will be)(?: \w+)? (?:${GONE}|added|planned|not (?:defined|available))`,
  String.raw`^[^.;]{0,50}\b(?:(?:does|do)(?: not|n't) exist|no longer|not yet|(?:if|when|where|once) (?:it |one )?(?:is )?(?:exists|present|available|defined|configured|added)|or (?:the )?(?:equivalent|similar)|coming soon)`,
  String.raw`^ ?[(#] ?(?:planned|todo|removed)\b`,
);

const INTRODUCES_ABSENT = anyOf(
  String.raw`\b(?:planned|proposed|future|roadmap|not yet|no longer|removed|(?:do not|don't|never) (?:use|run))\b[^.]{0,40}$`,
  OTHER_REPOSITORY.source,
);

const isBlockOfPlans = ({ text }: Document, { kind, range: [start] }: Passage): boolean =>
  kind === "code" &&
  /^.*\n\s*# (?:future|planned)\b/i.test(text.slice(start, start + 60).replaceAll("\r", ""));

/** Whether the text says that a command is not this repository's today. What it creates or removes excuses nothing. */
export function isScriptExcused(document: Document, sentence: Sentence, passage: Passage): boolean {
  if (BEFORE.test(sentence.before) || AFTER.test(sentence.after)) return true;
  if (isRecordOrPlan(document, passage) || isBlockOfPlans(document, passage)) return true;
  if (isElsewhere(sentence) || isExample(document.text, sentence, passage)) return true;
  return passage.parent !== undefined && INTRODUCES_ABSENT.test(closingWords(document, passage.parent));
}

const RULES_OUT = anyOf(
  String.raw`\b(?:(?:do not|don't|never|avoid|instead of|rather than|, not)(?: use| run| call| try)*|(?:do not|don't|never) (?:use|run)\b[^.]{0,40}) ?${AMONG}`,
);

/** Whether the text only forbids a command here. Another line that gives it is then still wrong. */
export const isScriptRuledOut = (document: Document, { before }: Sentence, { parent }: Passage): boolean =>
  RULES_OUT.test(before) || (parent !== undefined && RULES_OUT.test(closingWords(document, parent)));
