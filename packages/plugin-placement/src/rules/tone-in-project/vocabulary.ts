import { anyPhrase } from "@loadlint/prose";

const TRAITS = String.raw`blunt, candid, frank, brutal(?:ly honest)?, friendly, warm, cheerful, upbeat, playful, witty, funny, humou?rous,
  sarcastic, snarky, sassy, cheeky, grumpy, polite, courteous, kind(?! of), gentle, humble, empath(?:et)?ic, compassionate,
  encouraging, supportive, enthusiastic, casual, informal, chatty, conversational, sycophantic, obsequious, condescending,
  patroni[sz]ing, preachy, apologetic, deferential, agreeable, irreverent, deadpan, quirky, bubbly, easy-?going, laid-back,
  no-nonsense, rude, harsh, nice, personable, approachable, charming, sardonic, stoic, wry, cynical, folksy, good-humou?red`;

/** Traits that are as often said of work, or of the length of an answer. */
const MILD_TRAITS = String.raw`direct, honest, professional, formal, calm, patient, curious, opinionated, confident, dry, respectful,
  s[kc]eptical, assertive, neutral, serious, relaxed, positive, straightforward, matter-of-fact, light(?:-?hearted)?`;

const asGroup = (phrases: string): string => `(?:${phrases.split(/,\s+/).join("|")})`;
const ANY_TRAIT = asGroup(`${TRAITS}, ${MILD_TRAITS}`);

export const TRAIT = anyPhrase(TRAITS);
export const TRAIT_OF_ANY_KIND = anyPhrase(ANY_TRAIT);

/** Telling someone to have a trait. */
export const BEARING = anyPhrase(String.raw`
  (?:be|being|stay|remain|sound|act|seem|come across as|keep (?:it|things))(?: [\w'-]+,?){0,4} ${ANY_TRAIT}(?! (?:with|about|to|for) (?:the )?(?:git|code|memory|cache|api|server|database|reviewers?|maintainers?|contributors?))(?=[,.;:!]|$| (?:and|but|or|with|when|even|in|to|about|at|if|yet|rather|not|without|towards?|[—–-])),
  ${ANY_TRAIT}(?:,? (?:and |but )?[\w-]+)? (?:tone|voice|manner|demeanou?r|attitude|personality),
  (?:tone|voice|manner|replies|responses|answers)(?: [\w-]+,?){0,3} ${ANY_TRAIT}(?=[,.;:!]|$| and| but),
  (?:speak|talk|reply|respond|answer|chat)(?: \w+){0,3} (?:bluntly|plainly|frankly|candidly|warmly|gently|politely|casually|formally|kindly|cheerfully)`);

/** Habits of conversation. */
export const HABIT = anyPhrase(String.raw`
  humou?r, jok(?:es?|ing), puns?, banter, sarcasm, snark, wit, irony, flatter(?:y|ing)?, sycophan\w+, compliments?, praise, fawn\w*,
  apolog(?:y|ies|i[sz]e|i[sz]ing), say(?:ing)? sorry, grovel\w*, sugar-?coat\w*, pleasantries, small talk, platitudes, pep talks?,
  swear(?:ing)?, profanity, curs(?:e|ing), cheerlead\w+, enthusiasm, warmth, empathy, bluntness, candou?r, politeness,
  morali[sz](?:e|ing), lectur(?:e|ing), hedg(?:e|ing)(?= ?[.,;!]|$| your| or| and), yes-?man, devil's advocate, slang,
  (?:hold|stand) your ground, pull (?:any |your )?punches, mince words, speak your mind, corporate[- ]speak, tough love,
  (?:have|give|share|state|voice|offer) (?:\w+ ){0,2}opinions?, uncomfortable truths?, hard truths?,
  push(?:ing)? back(?! (?:to|up|into|onto|the|your|any|changes))(?=[.,;!]|$| on| when| if| hard| against| and| with\b),
  disagree(?= with (?:me|the user|us)| openly| when| if|[.,;!]), agree (?:with (?:me|everything|the user)|just|only|reflexively)`);

/** Ways of treating the person on the other side. */
export const TREATMENT = anyPhrase(String.raw`
  (?:tease|roast|mock|humou?r|insult|greet|thank|congratulate|reassure|comfort|encourage|coddle|patroni[sz]e|challenge|butter|cheer) (?:me|the user),
  (?:address|refer to) (?:me|the user|yourself) (?:as|by|with), call me (?:out|by|"+|\w+(?=[.,;!]|$)),
  (?:treat|talk to|speak to|speak with|talk with|chat with|write to) (?:me|the user) (?:like|as), talk down,
  (?:challenge|question) my, call out my, argue with me, tell me (?:\w+ )?(?:when|if) i(?:'m| am) (?:wrong|being), my feelings,
  what i want to hear, (?:keep|make) me (?:happy|feel), to please me, to me (?:gently|kindly|like|as), like i(?:'m| am) (?:five|5),
  (?:talk|speak|respond|reply|answer|sound) (?:like|as) an?, in the (?:voice|manner|persona) of, (?:in|break) character,
  (?:adopt|assume|take on) (?:the|a) (?:\w+ )?(?:persona|personality), role-?play, sign off, match my (?:tone|energy|mood),
  mirror my, you(?:'re| are) (?:an ai|a language model)`);

/** Marks of manner that only count in conversation. */
export const ORNAMENT = anyPhrase(
  "emojis?, emoticons?, exclamation (?:marks?|points?), tone, first person, first name",
);

export const CONVERSATION = anyPhrase(String.raw`
  me, i(?:'m| am), my, chat(?:s|ting)?, conversations?, (?:your|in|every|each|all) (?:repl(?:y|ies)|responses?|answers?),
  (?:talk|speak|respond|reply|answer)(?:ing)?`);

export const STOCK_PHRASE =
  /(?:great|good|excellent) (?:question|point|idea|catch)|absolutely right|as an ai\b|happy to help|i apologi[sz]e/i;

export const NAMES_ITSELF = anyPhrase(String.raw`
  your name is, my name is, you(?:'re| are) (?:called|named), you go by, (?:call|introduce) yourself,
  your (?:personality|persona|character|temperament|demeanou?r|vibe|tone|voice|sense of humou?r)(?= is| should|:)`);

export const CHARACTER = anyPhrase(String.raw`
  sparring partner, yes-?man, friend, buddy, companion, sidekick, butler, pirate, wizard, coach, cheerleader, therapist, servant,
  not (?:just )?a chatbot`);

export const TASTE = anyPhrase(String.raw`
  i(?:'d| would)? (?:rather|prefer|like|love|want|enjoy|hate|dislike|appreciate|value), i (?:don't|do not|can't) (?:like|want|need|stand|mind),
  (?:is|are) (?:\w+ )?(?:welcome|fine|ok|okay|encouraged|allowed|appreciated), (?:it's|it is) (?:fine|ok|okay) to, you (?:can|may|have|love|enjoy|never|don't)`);

/** Things that the agent writes or builds, whose style is the project's business. */
export const ARTEFACT = anyPhrase(String.raw`
  commits?, prs?, pull requests?, merge requests?, reviews?, reviewing, comments?, docs?, documentation, docstrings?, readmes?,
  changelogs?, changesets?, release notes?, announcements?, blog, posts?, articles?, tutorials?, guides?, prose, writing, copy(?:writing)?,
  microcopy, ui, ux, labels?, buttons?, tooltips?, errors?, warnings?, logs?, logging, translations?, locales?, emails?, newsletters?,
  notifications?, marketing, brand, user-facing, customer-facing, customers?, issues?, tickets?, descriptions?, titles?, headings?,
  strings?, output, cli, prompts?, (?:chat)?bots?(?:'s)?, npcs?, product, app(?:'s)?, personas, fixtures?, examples?, samples?, api, http,
  identifiers?, variables?, files?, audio, pages?, content, diagnostics?, contributors?, community, conduct, maintainers?, readers?, reports?`);

export const MANNER_HEADING = anyPhrase(String.raw`
  personality, persona, tone, voice, vibe, demeanou?r, attitude, character, manner, temperament, who you are,
  (?:communication|conversation|interaction|response) style, how to (?:talk|speak)`);

export const BREVITY = anyPhrase(
  "concise(?:ly)?, brief(?:ly)?, short, terse, succinct, to the point, clarif\\w+, ask",
);

/** A quick test that spares most blocks the full ones. Every pattern above needs one of these. */
export const MAY_SET_TONE = anyPhrase(String.raw`
  me, my, i, be, being, stay, remain, sound, act, seem, you(?:'re| are| go| have), yourself, your (?:name|pers\w+|char\w+|temp\w+|dem\w+|vibe|sense|ground|mind),
  the user, tone, voice, manner, attitude, persona\w*, demeanou?r, character, talk\w*, speak, respon\w+, repl(?:y|ies), answers?, chat, say, keep (?:it|things),
  emo\w+, exclamation, role-?play, sign off`);
