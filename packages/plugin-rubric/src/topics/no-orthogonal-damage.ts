import { cue, OPENING } from "../evidence/cue.ts";
import type { Topic } from "./topic.ts";

const REQUEST = "(task|ticket|request|issue|assignment|brief|job|ask|problem at hand)";
const CHANGESET = "(prs?|pull requests?|mrs?|merge requests?|commits?|branch|changes?|patch(es)?|diffs?)";
const MEDDLE =
  "(touch*|chang*|edit*|modif*|fix*|refactor*|reformat*|clean*|revert*|undo*|delet*|remov*|overwrit*|discard*|improv*|rewrit*|renam*|includ*|mix*|bundl*|stag*|commit*|mak(e|ing)|add*|reset|stash|tidy*|go|going|work*|wander*|stray*)";

const STRAY = `(unrelated|orthogonal|(made|written|left) by (others|other [a-z]+|someone else|another|the user)|nothing to do with|(other|else) ([a-z]+ )?you (notice|see|spot|find)|my (uncommitted |local )?(edits|changes|work)|${REQUEST} does not (mention|cover|need|require|call for)|out of scope|(outside|beyond) (of )?(the |your |this )?(current |requested |assigned )?(${REQUEST}|scope|what)|not (part of|related to|relevant to|in) (the|your) (current )?${REQUEST}|(other people's|others'|someone else's|(colleague|teammate|coworker)(s'|'s)|another (agent|person|developer)'s|other (agents|developers|contributors)'|(the )?user's) ([a-z]+ )?(work|changes|edits|code|files)|(changes|edits|work|code|files) (that )?you (did not|have not) (make|made|write|written|create|author))`;
const UNASKED =
  "(unrequested|unasked|unsolicited|(nobody|no one) (has )?(asked|requested)|(not|never) (been )?(explicitly )?(asked|requested|ask for)|(beyond|more than) what (was|is|i|the user))";

const TRESPASS = cue(`
  ${MEDDLE} ~ (${STRAY}|${UNASKED})
  (?<=(no|avoid) )(unrelated|out of scope|unrequested|unsolicited|bonus) ([a-z]+ )?(changes|edits|fixes|refactor*|clean ?ups?|features|work|extras|improvements)
  (features?|extras|functionality|improvements) ~ ${UNASKED}
  (scope|feature) creep|(expand|widen|broaden|grow)* ~ (scope|${REQUEST})
  (bundl*|mix*|combin*) (several|multiple|two|different) ~ (in|into) (one|a single|the same) ${CHANGESET}
`);
const RESTRAINT = cue(`
  (leave|preserve) ~ ${STRAY}
  (stay*|stick*|remain|keep( (changes|edits|work|it|yourself|your [a-z]+|the diff))?) (strictly |tightly )?(focused |scoped |limited )?(within|inside|in|to|on) (the |your )?(current |requested |assigned )?(scope|${REQUEST}|what (was|is|i|you were|the ${REQUEST}) (asked|asks|requested|requires|says))(?! (tracker|queue|body|template|handler|object|context|header))
  (do|implement|build|change|deliver|fix|make|touch|add) (only|exactly|just) ~ (asked|requested|you were given|${REQUEST})
  only (do|implement|build|change|fix|make|touch|modify|edit|add) ~ (asked|requested|${REQUEST})
  (asked|requested) ~ (nothing|no) (more|else|beyond|extra|further)
  (limit|confine|restrict|scope) ~ (edits|changes|work|yourself|diff) to ~ (${REQUEST}|asked|requested)
  (one|single) (logical )?(concern|topic|purpose|change|thing|issue|fix|feature|problem)( or [a-z]+)? (per|in each|for each) ${CHANGESET}
  ${CHANGESET} ~ (to|on|address*|does|do|covers?|contains?|solves?) (only |exactly |just )?(one|a single) (logical )?(concern|topic|purpose|change|thing|issue|problem)
  keep ~ (prs?|pull requests?|changes|diffs?) ([a-z]+,? (and )?)?(focused|scoped|single purpose)
`);
const ASIDE = cue(`
  (adjacent|nearby|other|pre ?existing) (problems|issues|bugs)
  ${STRAY}
  (notic*|spot*|find|found|see|discover*|come across|stumble*) ~ (another|other|something else|elsewhere|adjacent|nearby|pre ?existing)
`);
const SET_ASIDE = cue(`
  (separate|new|own|another|follow up|different) (${CHANGESET}|issues?|tickets?)
  ${OPENING}(mention|report|note|flag|list|log|tell me|point|leave) (it|them|that|those|these|about)
  (do not|not|rather than|instead of|without) (fix|solv|touch|chang|delet|discard|revert|overwrit|undo)*
  (file|open|raise) an? (issue|ticket)|(needs?|requires?) ~ (approval|permission)|ask (first|before)
  off limits|not yours|alone|untouched|stays? as it is
`);
const OTHER_SUBJECT = cue(
  "oauth|fixtures?|variables?|css|non goals?|(one|same|a single) (module|class|file|test|package)",
);

export const noOrthogonalDamage: Topic = {
  asksFor: "that unrelated code is left alone",
  evidence: [
    (it) => (it.bans(TRESPASS) || it.asks(RESTRAINT)) && !it.has(OTHER_SUBJECT),
    (it) => it.short && it.follows(ASIDE) && it.asks(SET_ASIDE) && !it.has(OTHER_SUBJECT),
  ],
};
