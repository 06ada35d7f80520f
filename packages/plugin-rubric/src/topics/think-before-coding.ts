import { cue, OPENING } from "../evidence/cue.ts";
import type { Statement } from "../evidence/statement.ts";
import type { Topic } from "./topic.ts";

const EDITING =
  "(cod(e|ing)|implement*|edit*|chang(e|es|ing)|modif*|touch*|writ(e|ing)|build|building|typ(e|ing)|refactor*|start*|begin*|div(e|ing)|act|acting|proceed*|execut*|patch*|fix|fixing|work|working|committing to|go(ing)? ahead|making)";
const IDEA =
  "(approach*|designs?|options|alternatives?|trade ?offs?|strateg(y|ies)|steps|solutions?|pros and cons|architecture|ways|possible fixes|implications|consequences)";

const PLANNING = cue(`
  ${OPENING}(plan|think(?! (from|of))|outline|brainstorm|reason (through|about)|design(?=,? (first|before|comes|then|it|the|your)))
  (an?|the|your|short|brief|written|implementation|step by step|numbered) (plan|outline|proposal|rfc|adr|(one page|written|short) spec)
  (an?|the|page|short|written) design (doc*|note|review|sketch|discussion)
  (do|some|time|with) (planning|thinking)
  (sketch*|propos*|weigh*|compar*|consider*|discuss*|agree*|describ*|explain*|present*|list|lay out|map out|write (down|up|out)|evaluat*|explor*|settle|decide|draft*|state|share|offer|suggest|come up with|jot down|talk|walk|align|choose|post|sign off) ~ ${IDEA}
  ${IDEA} ~ (agreed|approved|discussed|reviewed|settled|signed off)
  (work|figure|map|spell|lay|sketch) out (which|what|how|the|your|it)
  (jot down|write down|list|say|explain|describe|decide|agreed?( on)?|tell me) (which|what|how) ~ (will|should|would|to|going)
  (start|begin)s? with a spec
  (how|what) you (intend|plan|propose|are going|mean) to
  break ~ into ~ steps
`);
const AHEAD_OF_EDITS = cue(`
  (before|prior to|ahead of|precedes?) ~ (${EDITING}|anything|files?|editor|keyboard)
  (then|afterwards|after that|only then) ~ ${EDITING}
  ${EDITING} ~ (until|without|only (after|once|when)|second|later|last)
  first|up ?front|beforehand|in advance
  (start|begin)s? ~ (with|by|as)|(code|coding|implementation) (comes|follows|starts)
  (wait for|get|await) ~ (ok|okay|approval|go ahead|sign off|confirmation|agreement|approved)
  (non ?trivial|complex|large|larger|big|bigger|multi (step|file)|significant|major) (tasks?|changes?|features?|work|refactors?)
`);
const PLAN_MODE = cue("plan(ning)? mode");
const RUSHING = cue(
  `(jump|dive|rush|leap|launch)* ~ (in|into|to) ~ (cod(e|ing)|implement*|edit*|changes|a solution)`,
);
const IMPLEMENTING = cue(
  `${OPENING}(implement*|code|build|execute|(write|start|make) (the )?(code|coding|changes?|edits?))`,
);
const OTHER_PLANS = cue(`
  (query|execution|pricing|billing|subscription|free|paid|pro|team|enterprise|floor|test|rollback|explain|terraform|tofu) plans?
  terraform|pulumi|roadmap|^read|plans? (output|tier|limits?)
`);
const FORETHOUGHT = cue(`
  plan|planning|design(?! (system|tokens?))|approach|proposal|outline|sketch|the steps|trade ?offs?|alternatives|strategy
  (intended|proposed|planned) (changes?|edits?|solution|fix)
`);
const DELIBERATING = cue(
  "agree*|approv*|sign* off|describ*|writ(e|ing|ten) (out|down|up)|spend|discuss*|settl*|review(ed)? with|share|post|present|think*|decide*|prepare|produce|form|comes?",
);
const HEADING = cue("(think|plan)* (first|before ~ (cod|implement|edit|act|build|writ|you)*)");

const plans = (it: Statement): boolean => it.short && it.asks(PLANNING) && !it.has(OTHER_PLANS);

export const thinkBeforeCoding: Topic = {
  asksFor: "when to plan before editing",
  evidence: [
    (it) => plans(it) && it.near(AHEAD_OF_EDITS),
    (it) => it.asks(PLAN_MODE) || it.bans(RUSHING),
    (it) => plans(it) && it.following.some((next) => next.asks(IMPLEMENTING)),
    (it) => it.under(HEADING),
    (it) => it.combines(FORETHOUGHT, DELIBERATING, AHEAD_OF_EDITS) && !it.has(OTHER_PLANS),
  ],
};
