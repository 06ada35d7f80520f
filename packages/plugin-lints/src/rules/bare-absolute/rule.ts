import { defineRule } from "@loadlint/core";
import { ancestorsOf, anyPhrase, blocksToJudge, type Directive, type Sentence } from "@loadlint/prose";
import { quote } from "@loadlint/rule-kit";
import { hasStatedReason, neighboursOf, onlyInsists } from "../../reasons.ts";
import { opponentFinder } from "./opposition.ts";

const MAY_BE_ABSOLUTE = /always|never|must|every (?:single )?time/;

const NO_MATTER_WHAT = anyPhrase(String.raw`
  no matter \w+, no exceptions?, without (?:exception|fail), regardless, at all (?:times|costs), under (?:any|all|no) circumstances?,
  in (?:all|every) (?:cases?|situations?), for any reason, whatever (?:the|it|happens), however (?:small|trivial|minor),
  everything, anything, everywhere, anywhere, every (?:single|line), each and every, ever(?=[.!]|$), 100(?=%)`);
const SWEEPING = anyPhrase("every, all, any, entire, whole");
const EXCEPTION = anyPhrase(String.raw`
  unless, except, other than, apart from, only, until, if, without (?!exception|fail)\w+, approval, permission, ask, instead`);
const CONDITION = anyPhrase("when, whenever, while, where");
const SAFETY = anyPhrase(
  "secrets?, credentials?, passwords?, tokens?, keys?, sensitive, pii, production, untrusted, inputs?",
);

function absoluteIn({ directives, plain }: Sentence): Directive | undefined {
  const insists = /\b(?:always|never|every (?:single )?time)\b/.test(plain);
  return directives.find(
    ({ marker }) => marker === "always" || marker === "never" || marker === "must" || insists,
  );
}

function hasWayOut(sentence: Sentence): boolean {
  const neighbours = neighboursOf(sentence).filter(({ plain }) => !onlyInsists(plain));
  const context = [
    sentence,
    ...neighbours,
    ...ancestorsOf(sentence.block),
    ...sentence.block.children.slice(0, 20),
  ];
  if (context.some(({ plain }) => EXCEPTION.test(plain.slice(0, 2000))) || hasStatedReason(sentence))
    return true;
  return (
    neighbours.some(({ directives }) => directives.length === 0) ||
    /[;—–] ?\w+ \w+ \w+ \w/.test(sentence.plain)
  );
}

/** The words that stretch an absolute over everything. A plain "must" on all of a kind is only a convention. */
function reachOf({ plain, block }: Sentence): string | undefined {
  if (SAFETY.test(plain)) return undefined;
  const insistence = NO_MATTER_WHAT.exec(plain)?.[0];
  if (insistence) return insistence;
  if (CONDITION.test(plain) || ancestorsOf(block).some((parent) => CONDITION.test(parent.plain)))
    return undefined;
  return /\b(?:always|never|every time)\b/.test(plain) ? SWEEPING.exec(plain)?.[0] : undefined;
}

export const bareAbsolute = defineRule({
  meta: {
    description: "An always, never or must that has no bounds, or that the file itself opposes.",
    group: "content",
    messages: {
      unbounded:
        "{{instruction}} allows no exception, so an agent will follow it even where it does harm. Say when it applies.",
      opposed:
        "{{instruction}} allows no exception, yet line {{line}} asks for the opposite. Name the exception in the rule.",
    },
  },
  visit: (context) => ({
    root() {
      const { document } = context;
      const blocks = blocksToJudge(document, context);
      let findOpponent: ReturnType<typeof opponentFinder> | undefined;
      for (const sentence of blocks.flatMap((block) =>
        MAY_BE_ABSOLUTE.test(block.plain) ? block.sentences : [],
      )) {
        const absolute = MAY_BE_ABSOLUTE.test(sentence.plain) ? absoluteIn(sentence) : undefined;
        if (!absolute || hasWayOut(sentence)) continue;
        const instruction = quote(sentence.text);
        const opponent = (findOpponent ??= opponentFinder(blocks))(sentence, absolute)?.span();
        if (opponent) {
          context.report({
            messageId: "opposed",
            at: sentence.span(),
            data: { instruction, line: document.position(opponent.range[0]).line },
            related: [{ ...opponent, message: "The opposing instruction" }],
          });
        } else if (
          reachOf(sentence) ||
          neighboursOf(sentence).some(({ plain }) => onlyInsists(plain) && NO_MATTER_WHAT.test(plain))
        ) {
          context.report({ messageId: "unbounded", at: sentence.span(), data: { instruction } });
        }
      }
    },
  }),
});
