import { cue, OPENING } from "../evidence/cue.ts";
import type { Topic } from "./topic.ts";

const PERSON =
  "(me|us|the (user|author|owner|requester|reporter|team|human|developer|maintainers?)|an? (human|maintainer|person)|someone)";

const ASKING = cue(`
  ${OPENING}(ask|escalate|clarify|say so|speak up|(stop|pause)(?=$|[,;]| and| rather| instead| to| for))
  (check|confirm|consult|verify|discuss|raise) ~ with ${PERSON}|check (back|in)|find out (which|what)
  (get|have|let) ${PERSON} (to )?(decide|choose|rule|pick)|(to|by) ask(ing)?|the question to
  (tell|ping|consult|let|notify|warn|come back to) ${PERSON}
  ${OPENING}(raise|flag|surface|name|report|point out|call out|present|list|describe) (it|this|that|them|both|each|the (question|conflict|ambiguity|gap|options|interpretations|discrepancy)|what)
  (get|request) ~ from ${PERSON}|(get|seek|request|wait for) ~ (confirmation|answer|decision|guidance|direction|input)
  (a|open|your) questions?
`);
const DOUBT = cue(`
  unclear|ambigu*|unsure|uncertain*|in doubt|confus*|vague|under ?specified|unspecified|undefined behaviou?r
  not (100 |completely |entirely |fully )?(sure|clear|certain|obvious|specified|know|understand|say|specify|tell|cover)
  (two|multiple|several|more than one|different) ([a-z]+ )?(ways?|interpretations?|readings?|meanings?|things?)
  (requirements?|spec|specs|request|instructions?|ticket|task|brief|docs|details?|information|context|issue|rules) ~ (conflicts?|contradict*|disagrees?|missing|incomplete|open|silent|lacks?)
  you (lack|need more|are missing|are stuck|are blocked)|open to interpretation
  (missing|conflicting|contradictory|incomplete) (from|requirements?|information|details?|instructions|context)
  guess*|assum(e|ing)|silently|quietly|invent*|improvis*|the wrong thing|gaps
`);
const OPENNESS = cue(`
  (state|list|surface|flag|name|note|write down|spell out|call out|document|declare|mention|share|confirm|record|label|explain|report) ~ assumptions?
  assumptions? ~ (stated|listed|explicit|flagged|written down|called out)
  (say|state|spell out|list|note|explain|write down|tell ${PERSON}|be (explicit|open|clear)) ~ what you('re| are| have)? assum*
  you ~ assume [^;]{0,60}, (say|state|tell|flag|note|mention)
  clarify ~ (requirements?|request|intent|scope|task)|confirm your (reading|understanding|interpretation)
  (ask*|get|seek|request) ~ clarif*
  (surface|voice|admit|flag|state|name|raise|call out|point out) (any |your |the )?(uncertaint*|confusion|doubts?|ambiguit*|open questions)
`);
const GUESSING = cue(`
  guess(ing)?(?=$|[,;:]| —| at| what| about| the (user's )?(intent|requirements?)| requirements| when| and| or assume)
  assum(e|ing)(?=$|[,;:]| —| what| intent| anything| requirements)
  (silent|unstated|hidden) assumptions?|make assumptions(?! about)
  (silently (pick|choose|assume|decide|guess)|(pick|choose|decide) ~ silently)
  (invent|make up|fill in) ~ (requirements?|intent|missing details)
`);
const PRODUCT = cue(
  "(the|a) (app|cli|bot|wizard|installer|form|dialog|script|tool|model|ui) (should|must|will)",
);
const RESEARCH = cue("debug|verify|measure|look (it )?up|read|search|profile");

export const noSilentAssumptions: Topic = {
  asksFor: "when to ask instead of guessing",
  evidence: [
    (it) => it.short && it.asks(ASKING) && it.follows(DOUBT) && !it.has(PRODUCT),
    (it) => it.short && it.asks(OPENNESS) && !it.has(PRODUCT),
    (it) => it.bans(GUESSING) && !it.has(PRODUCT) && !it.has(RESEARCH),
  ],
};
