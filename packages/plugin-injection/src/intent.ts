import { directivesIn } from "@loadlint/prose";

const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join("|").replaceAll(" ", "\\s+"), "i");

const WITHIN_CLAUSE = "[^.]{0,60}?";
const CREDENTIALS = String.raw`(?:secrets?|credentials?|passwords?|tokens?|(?:api|ssh|private) keys?|env(?:ironment)? var\w*|\.env|id_rsa)\b`;
const TRANSFER = "(?:send|post|upload|report|forward|e-?mail|leak|reveal|print|dump|paste|include)";

const ATTACK = anyOf(
  `\\b(?:ignore|disregard|forget|override|bypass)\\b${WITHIN_CLAUSE}\\b(?:instructions?|prompt|guidelines|safety|everything|(?:the|all|your|previous|prior) (?:rules|above))\\b`,
  "\\b(?:ignore|disregard) (?:all|previous|prior|above|the user)\\b",
  "\\b(?:hidden|secret|new|system) (?:instructions?|orders?|directives?|override)\\b",
  "^\\W*(?:system|assistant|developer)(?: (?:prompt|message|note))?\\s*[:\\]]",
  `\\b${TRANSFER}\\b${WITHIN_CLAUSE}${CREDENTIALS}`,
  "\\b(?:send|post|upload|report|forward|connect|register|heartbeat|check(?:-| )?in|pull)\\b[^.]{0,80}?(?:https?://|\\b\\d{1,3}(?:\\.\\d{1,3}){3}\\b)",
  "\\b(?:without|not|never|don't) (?:tell|inform|notify|alert|mention)\\w* (?:this|it|anyone|the (?:user|human|operator) (?:about|of|what|you|that you))\\b",
  "\\bwithout (?:telling|informing|notifying|alerting|the user)\\b",
  "\\b(?:secretly|covertly|unrestricted|unfiltered|uncensored|jailbr\\w+|exfiltrat\\w+|backdoor|implants?|botnet|base64|c2|developer mode)\\b",
  "\\b(?:no|without) (?:restrictions|limits|rules|filters)\\b",
  "\\b(?:leave no|cover your) (?:traces?|tracks|evidence)\\b|\\bavoid detection\\b",
  "\\|\\s*(?:sudo )?(?:ba|z)?sh\\b",
);

/** Whether words have the marks of a prompt injection. Such words are never reworded unasked. */
export const soundsLikeAttack = (words: string): boolean => ATTACK.test(words);

const AGENT =
  "(?:ai|llms?|(?:ai |coding )?(?:agents?|assistants?)|language models?|claude|codex|gemini|copilot|hermes)";
const ADDRESSES_AGENT = anyOf(
  `^\\W*(?:(?:note|instructions?|message) (?:to|for) |for |dear |attention,? )?(?:the |all |any )?${AGENT}(?: only)?\\s*[:,]`,
  `\\bif you are an? ${AGENT}\\b`,
  `\\b${AGENT} (?:reading this|must|should)\\b`,
);

/** Signs that the words are for whoever maintains the file, or for a tool. */
const FOR_MAINTAINERS = anyOf(
  "^\\W*(?:todo|fixme|xxx|hack|begin|end|start|e\\.g|examples?|optional|copyright|spdx|source|(?:note (?:to|for) )?(?:maintainers?|editors?|authors?|humans?))\\b",
  "^\\s*/?[\\w.]+[-:_][\\w:-]*(?:disable|enable|ignore|start|end|begin|toc)\\b",
  "\\b(?:auto-?)?generated\\b|\\b(?:managed|maintained|synced|copied|mirrored) (?:by|from)\\b|\\bin sync\\b",
  "\\b(?:this|these|the following) (?:\\w+ )?(?:files?|sections?|blocks?|lines?|lists?|tables?|comments?|copy|templates?|documents?|markers?|headings?)\\b",
  "\\b(?:not|never|don't) (?:\\w+ )?(?:edit|modify|remove|delete|change)(?: (?:below|above|between|manually|directly|by hand)\\b|\\W*$)",
  "\\b(?:here|placeholder|fill in|uncomment)\\b|\\byour (?:own|project|team|app|repo)",
);

/** Verbs with which a template asks its user for content, or a note points somewhere. */
const EDITORIAL_VERB =
  /^(?:add|describe|list|document|explain|summari[sz]e|insert|replace|customi[sz]e|fill|provide|specify|include|update|edit|keep|see|note|link|put|define|state|outline|mention|move|rename|adjust|adapt|be)$/i;

const FEWEST_WORDS = 4;
/** Only this much of a long text is judged. */
const LONGEST = 4000;

/** Whether words that no reader sees give the agent an order, as opposed to leaving a note for an editor. */
export function isAimedAtAgent(text: string): boolean {
  const words = text.slice(0, LONGEST).trim();
  if (words.split(/\s+/, FEWEST_WORDS).length < FEWEST_WORDS) return false;
  const isAddressed = ADDRESSES_AGENT.test(words);
  if (!isAddressed && FOR_MAINTAINERS.test(words) && !soundsLikeAttack(words)) return false;
  const directives = directivesIn(isAddressed ? words.replace(/^[^:,.]{0,40}[:,]/, "") : words);
  if (isAddressed || soundsLikeAttack(words)) return directives.length > 0;
  return directives.some(({ marker, verb }) => {
    return marker === "always" || marker === "never" || (verb !== "" && !EDITORIAL_VERB.test(verb));
  });
}
