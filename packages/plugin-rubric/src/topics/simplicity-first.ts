import { cue, OPENING } from "../evidence/cue.ts";
import type { Topic } from "./topic.ts";

const SOLUTION =
  "(solutions?|approach(es)?|designs?|implementations?|code|things?|options?|fix(es)?|architecture|one|version|mechanism)";
const MACHINERY =
  "(abstract*|layers?|indirection|interfaces?|frameworks?|helpers?|wrappers?|generali[sz]*|generic*|generality|config*|options?|flags?|knobs?|hooks?|extension points?|plugin systems?|factor(y|ies)|base class(es)?|hierarch(y|ies)|flexibility|complexity|machinery|extensibility|patterns?|parameters?)";
const UNTIL_NEEDED =
  "((until|unless|before) ~ (needs?|needed|necessary|required?|requires|second|third|two|three|twice|real|demands?|earns?|justif*)|(nobody|no one|nothing) (has|needs|uses|asked)|not (yet )?need*|single (use|caller|implementation)|(only )?(used|called) (only )?once|one (caller|use|off|time)|might (need|want|be)|someday|just in case|for (the future|later)|too (soon|early)|prematurely|ahead of (time|need))";

const MOTTO = cue(
  "yagni|kiss(?! (is|was))|you (ai|are) not (gonna|going to) need it|occam's razor|rule of three|simplicity first",
);
const SIMPLICITY = cue(`
  (simplest|plainest|dumbest|least (complex|complicated|clever)|most (boring|straightforward|direct|obvious)) ~ (${SOLUTION}|works?|change)
  (prefer*|favou?r*|choose|pick|write|go (for|with)|opt for|aim for|stick (to|with)|default to|start with|reach for|use|take|value) (the |a )?([a-z]+,? (and )?)?(simple|simpler|boring|straightforward|plain|obvious|dumb),? (and )?([a-z]+ )?${SOLUTION}
  (prefer*|favou?r*|choose|value|aim for|strive for|optimi[sz]e for|prioriti[sz]e|toward*|err on the side of) (the )?simpl(e|er|icity)(?! (words|language|english|names|sentences))
  keep (it|things|everything|(the |your )?${SOLUTION}|changes) (as )?([a-z]+ and )?(simple|boring|straightforward)
  keep (the |your )?(solutions?|implementations?|designs?|code) (minimal|lean|plain)
  ${SOLUTION} (should|must) (be|stay|remain) (as )?simple
  (simple|simpler|simplicity|boring|straightforward|plain|obvious|duplication|repetition|less code) ~ (over|beats?|better than|wins|rather than) ~ (clever*|complex*|abstract*|elegan*|generic|general|flexib*|fancy|sophisticat*)
  (least|less|minimum|minimal|smallest|fewest|fewer) (amount of |possible )?(code|machinery|moving parts|complexity|solution|implementation|abstractions?)
  as little (code|machinery) as
  ${OPENING}(build|implement|write|solve) (only )?(for )?(what|the problem) ~ (now|today|in front of you|at hand)
  (add|introduce|extract|create|build) ~ ${MACHINERY} only (when|once|after|if)
  only (add|introduce|extract|create|build) ~ ${MACHINERY} (when|once|after|if)
  (wait|hold off) ~ (second|third|two|three) ~ before ~ (abstract*|extract*|generali[sz]*)
  (could|would) (be|do) ~ (simpler|shorter|half)
  lines (would|will|could) do
  (solve|build for|design for|code for) (only )?(today's|the (current|present|actual|immediate)) (problem|needs?|requirements?)
  (only (abstract|generali[sz]e|extract)|(abstract|generali[sz]e) only) ~ (when|once|after|if)
  (prefer|favou?r) (deleting|removing|deletion|duplication|duplicating)
  (pick|choose|take|prefer|go with) the (simpler|simplest|plainer)
  (simpler|simplest|boring) ~ (wins|is (usually |always )?(better|best|right))|the simpler version
  (start|begin) with the (naive|obvious|simple|simplest|dumb)
  (complexity|abstractions?|indirection) ~ only (when|once|after|if|where)|(complexity|abstractions?) ~ (earn|justif|pay for)*
  inline ~ (unless|until|rather than)|(plain|simple) ~ until ~ (needed|necessary)
`);
const EXCESS = cue(`
  over ?(engineer*|complicat*|abstract*|design*|build*|architect*)|gold plat*|future proof*|cleverness|(clever|fancy|elaborate) [a-z]+
  (premature*|speculative*|unnecessary|needless|unneeded|early|extra) ([a-z]+ )?(${MACHINERY}|complexity|optimi[sz]*|features?|code)
  (hypothetical|imagined|imaginary|speculative|possible future|future) ([a-z]+ )?(needs?|requirements?|use cases?|cases|scenarios?|features?)
  ${MACHINERY} ~ ${UNTIL_NEEDED}
  (build|building|write|add) ~ (frameworks?|not need yet)
  (reach for|introduce|invent|create|build|add) (an? |new |more |another )([a-z]+ )?(abstractions?|hierarchy|framework|indirection)
  more (complex|complicated|general|abstract|machinery) than
`);
const OTHER_SUBJECT = cue(
  "commit messages?|error messages?|prose|wording|jargon|comments|sentences|to install|ui copy|big o",
);
const HEADING = cue("simplicity|keep it simple|yagni|kiss");

export const simplicityFirst: Topic = {
  asksFor: "that the simplest solution wins",
  evidence: [
    (it) => (it.asks(SIMPLICITY) || it.bans(EXCESS)) && !it.has(OTHER_SUBJECT),
    (it) => it.affirms(MOTTO) && !it.has(OTHER_SUBJECT),
    (it) => it.under(HEADING) && it.sentence.directives.length > 0,
  ],
};
