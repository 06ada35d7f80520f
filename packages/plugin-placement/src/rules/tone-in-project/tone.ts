import { ancestorsOf, type Block, type Sentence } from "@loadlint/prose";
import { memoize } from "@loadlint/rule-kit";
import * as words from "./vocabulary.ts";

const INTRODUCES_SELF = /^(?:you are|you're|i am|i'm|act as|act like|behave like) /;
const GIVES_NAME = /^(?:You are|You['’]re|I am|I['’]m) [A-Z][a-z]+(?:[,.]| [—–-] )/;
const PROJECT_FACT =
  /`|\b(?:this|our) (?:repo|project|codebase|app|team)|\b(?:expert|speciali[sz]\w+|working|works?) (?:in|on|with)\b/;
const LONGEST_LABEL = 60;

const namesArtefact = memoize((block: Block) => words.ARTEFACT.test(block.plain));

/** Whether a heading or a label is about manner itself. */
export function isUnderMannerHeading({ section, parent, plain }: Block): boolean {
  const label = plain.slice(0, Math.max(plain.slice(0, LONGEST_LABEL).indexOf(":"), 0));
  return [section.heading?.plain, parent?.plain.slice(0, LONGEST_LABEL), label].some(
    (title) => title && words.MANNER_HEADING.test(title),
  );
}

function isAboutArtefact({ block, plain, index }: Sentence): boolean {
  const speaksOfUser = /\b(?:me|my|i|your (?:repl|respons|answer)\w+)\b/.test(plain);
  if (speaksOfUser)
    return /\b(?:commit|pull request|pr|comment|doc|documentation|prompt|bot)s?\b/.test(plain);
  if (
    block.sentences.slice(Math.max(index - 2, 0), index + 1).some((near) => words.ARTEFACT.test(near.plain))
  )
    return true;
  // A file's title names the project, whatever words it uses.
  const headings = block.section.headings.filter(({ node }) => node.type === "heading" && node.depth > 1);
  const row = block.kind === "cell" ? block.unit.slice(0, 10).filter((cell) => cell !== block) : [];
  const title =
    headings.length === 0 &&
    block.section.heading &&
    /style|writing|commit|copy/.test(block.section.heading.plain);
  return title || [...ancestorsOf(block), ...headings, ...row].some(namesArtefact);
}

function givesCharacter({ plain, text }: Sentence): boolean {
  if (words.NAMES_ITSELF.test(plain)) return true;
  if (!INTRODUCES_SELF.test(plain) || PROJECT_FACT.test(plain)) return false;
  return (
    GIVES_NAME.test(text) ||
    words.TRAIT_OF_ANY_KIND.test(plain) ||
    words.CHARACTER.test(plain) ||
    words.HABIT.test(plain)
  );
}

function setsManner(sentence: Sentence, underHeading: boolean): boolean {
  const { plain, text } = sentence;
  const marked = words.HABIT.test(plain) || words.TREATMENT.test(plain) || words.STOCK_PHRASE.test(text);
  // Requests for short answers or for questions earn credit in the rubric, so they are never objected to.
  if (!marked && !words.TRAIT.test(plain) && words.BREVITY.test(plain)) return false;
  const ornament = words.ORNAMENT.test(plain);
  if (underHeading && (marked || ornament || words.TRAIT_OF_ANY_KIND.test(plain))) return true;
  if (!marked && !words.BEARING.test(plain) && !(ornament && words.CONVERSATION.test(plain))) return false;
  return sentence.directives.length > 0 || words.TASTE.test(plain);
}

/** Whether a sentence sets the agent's character or its manner towards the user. */
export function setsTone(sentence: Sentence, underHeading: boolean): boolean {
  return (givesCharacter(sentence) || setsManner(sentence, underHeading)) && !isAboutArtefact(sentence);
}
