import type { Range } from "@loadlint/core";
import type { Passage } from "./passages.ts";

const REACH = 240;
const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "i");
/** Up to `count` more words, with no break in the clause, and then the name. */
const within = (count: number): string => String.raw`(?:[ ,/]+[^\s,;:—()]+){0,${count}}[ ,:(]*$`;

const MAKES =
  "(?:re)?(?:creat|generat|produc|scaffold|emit|cop(?:y|ie)|clon|download|sav|output|dump|persist)";
const GONE = "(?:removed|deleted|renamed|retired|dropped|replaced|superseded|gone|obsolete|merged into)";

const BEFORE = anyOf(
  String.raw`\b${MAKES}(?:e|es|ed|s|d|ing|ted)?\b${within(6)}`,
  String.raw`\b(?:writes?|written|writing|logs|logged|builds?|built|compiles?d?|bundle[sd]|exports?|installs?|installed|mounts?|mounted|rename|move)\b[^.;]{0,60}(?:\b(?:to|into|as|under)|→)${within(1)}`,
  String.raw`\b(?:adds?|adding|writes?|writing|make|introduce|put|start|named?|called)(?: an?| one| the| new| your own)*(?: \w+)? (?:§(?:,| and| or)? )*$`,
  String.raw`\b(?:add|write|introduce) an? [^.;]{0,40}$|\ba new\b${within(4)}|\b(?:an?|any|each|every|own) $`,
  String.raw`\b(?:no|not|never|nor|without|instead of|rather than|avoid)(?: an?| the| in| use| run| commit| separate| top-level)* (?:§(?:,| and| or|, or)? )*$`,
  String.raw`\b(?:do not|don't|never|must not) (?:add|introduce|restore|reintroduce|use|run|commit|look for|put)\b${within(5)}`,
  String.raw`\b(?:${GONE}|delete|remove|old|former|formerly|previously|legacy|was|were|used to|moved (?:out of|from)|extracted from|ported from)\b${within(3)}`,
  String.raw`\b(?:will|would|planned|future|todo|eventually|optional|optionally)\b${within(6)}`,
  String.raw`\bif (?:an? |the |there is |there's |present|you have)[^,.;]{0,20}$`,
  "例如|比如|创建|生成|新建|输出|不要|作成|例：|예:|생성",
);

const AFTER = anyOf(
  String.raw`^(?:[ ,/]+(?:§|and|or))*(?: \w+){0,3}? (?:is|are|was|were|gets?|has been|have been|has|will be)(?: \w+)? (?:(?:auto-?)?${MAKES}|${GONE}|written|built|added|optional|planned|moved|ignored|git-?ignored|absent|missing)`,
  String.raw`^[^.;]{0,60}\b(?:(?:does|do|did|may|might|must|should)(?: not|n't) (?:yet )?exist|no longer|not yet|if (?:it |they |one )?(?:exists?|is present|present|missing|absent|any)|when present|to be (?:created|added|written)|will (?:be|hold|contain|live)|create (?:it|one|them)|coming soon)\b`,
  String.raw`^[ |]*[(:—–#←-][ -]*(?:auto-?|now )?(?:generated|created|optional|planned|todo|future|removed|deleted|legacy|written|build output|output)\b`,
  String.raw`^ exists\b|^[^.;]{0,12}(?:생성|を作成|已删除)`,
);

const OTHER_REPOSITORY = anyOf(
  String.raw`\b(?:upstream|downstream|sibling|another|other|separate|external|target|consumer|consuming|their|user'?s?'?|generated|companion|private) (?:[\w§-]+ )?(?:repo|repository|repositories|repos|projects?|checkout)\b`,
  String.raw`\b(?:in|from|of) (?:the (?!(?:same|whole|entire|current|main|git) )[\w§/.-]+ (?:repo|repository)\b(?! root)|upstream\b)|github\.com/`,
);

const ANYWHERE = anyOf(
  String.raw`\b(?:git-?ignored?|untracked|not (?:committed|tracked|checked in)|at runtime|on first (?:run|use)|user-level|per-user|home director|submodule)`,
  OTHER_REPOSITORY.source,
);

const NO_SUCH_COMMAND = anyOf(
  String.raw`\b(?:no|not|never|nor|don't|instead of|rather than|avoid|add|define|old|former|formerly|previously|was|${GONE})(?: an?| the| use| run| call| try| invent)* (?:§(?:,| and| or|, or)? )*$`,
  String.raw`\b(?:will (?:add|be)|would|planned|if (?:there is|available|present))\b${within(4)}`,
);

const COMMAND_IS_ABSENT = anyOf(
  String.raw`^(?: \w+){0,2}? (?:is|was|were|has been|will be)(?: \w+)? (?:${GONE}|added|planned|not (?:defined|available))`,
  String.raw`^[^.;]{0,50}\b(?:(?:does|do)(?: not|n't) exist|no longer|not yet|(?:if|when|where|once) (?:it |one )?(?:is )?(?:exists|present|available|defined|configured|added)|or (?:the )?equivalent|coming soon)`,
);

const EXAMPLE = /\b(?:e\.g|for example|for instance|such as|examples?:|like|say)\b[^;)]{0,80}$/i;

const INTRODUCES_ABSENT = anyOf(
  String.raw`\b(?:will|would|planned|proposed|future|roadmap|upcoming|to be|not yet|${GONE}|no longer)\b`,
  String.raw`\b(?:creates?|generates|produces|scaffolds?|writes|emits|outputs?|artifacts|generated (?:files|projects?))\b[^.]{0,40}$`,
  String.raw`\b(?:do not|don't|never) (?:add|commit|use|run)\b[^.]{0,30}$|\bruntime (?:data|files|state|layout)`,
);

/** The words of the same sentence on each side of a name, with each other code span as `§`. */
export function wordsAround(text: string, [start, end]: Range, passage: Passage): [string, string] {
  const [from, to] = passage.range;
  const before = text.slice(Math.max(from, start - REACH), start);
  const after = text.slice(end, Math.min(to, end + REACH));
  if (passage.kind === "code") return ["", /^[^\n#]*(#[^\r\n]*)/.exec(after)?.[1] ?? ""];
  // The name may be one word of a longer span, so each side loses its half of that span.
  const isSpan = text[start] !== "[" && text[start] !== "!";
  const head = plain(isSpan ? before.slice(0, Math.max(0, before.lastIndexOf("`"))) : before);
  const tail = plain(isSpan ? after.slice(after.indexOf("`") + 1) : after);
  return [head.split(SENTENCE_END).at(-1) ?? "", tail.split(SENTENCE_END, 1)[0] ?? ""];
}

const SENTENCE_END = /(?<!e\.g|i\.e|etc|vs)[.!?] |。/;

function plain(markdown: string): string {
  // Spans are paired from the right when the window opens inside one.
  const whole =
    markdown.split("`").length % 2 === 0 ? markdown.replace(/^[^`]*`(?=[\s,.)]|$)/, "") : markdown;
  return whole
    .replace(/`[^`]*`/g, "§")
    .replace(/[*`]/g, "")
    .replace(/\s+/g, " ");
}

/** Whether the text says that a name is not there: to be made, forbidden, gone, optional or somewhere else. */
export function isExcused(text: string, range: Range, passage: Passage): boolean {
  const [before, after] = wordsAround(text, range, passage);
  if (BEFORE.test(before) || AFTER.test(after) || ANYWHERE.test(`${before}§${after}`)) return true;
  return isIntroducedAsAbsent(text, passage);
}

/** Whether a link's target is said to come later. A link claims more than a name does, so less excuses it. */
export function isPromised(text: string, range: Range, passage: Passage): boolean {
  const [before, after] = wordsAround(text, range, passage);
  return (
    /\b(?:create|generates?|will (?:be|add|write|live))\b(?: \w+){0,2} $/i.test(before) || AFTER.test(after)
  );
}

/** The same for a command. What it creates or removes is its purpose, and excuses nothing. */
export function isScriptExcused(text: string, range: Range, passage: Passage): boolean {
  const [before, after] = wordsAround(text, range, passage);
  const { parent } = passage;
  const lead = parent ? text.slice(Math.max(parent.range[0], parent.range[1] - REACH), parent.range[1]) : "";
  return (
    NO_SUCH_COMMAND.test(before) ||
    COMMAND_IS_ABSENT.test(after) ||
    [`${before}§${after}`, plain(lead)].some((words) => OTHER_REPOSITORY.test(words)) ||
    /\b(?:planned|proposed|future|roadmap|not yet|no longer|(?:do not|don't|never) (?:use|run))\b[^.]{0,40}$/i.test(
      lead,
    )
  );
}

/** Whether a name is given as one example of a kind. */
export const isExample = (text: string, range: Range, passage: Passage): boolean =>
  EXAMPLE.test(wordsAround(text, range, passage)[0]);

const introductions = new WeakMap<Passage, boolean>();

/** Whether the heading or sentence that leads up to a passage excuses all that it names. */
export function isIntroducedAsAbsent(text: string, { parent }: Passage): boolean {
  if (!parent) return false;
  let verdict = introductions.get(parent);
  if (verdict === undefined) {
    const [start, end] = parent.range;
    const words =
      plain(text.slice(Math.max(start, end - REACH), end))
        .split(SENTENCE_END)
        .at(-1) ?? "";
    const isHeading = parent.kind === "heading";
    const leadsIn = isHeading || words.trimEnd().endsWith(":");
    verdict =
      (leadsIn && (INTRODUCES_ABSENT.test(words) || ANYWHERE.test(words))) ||
      (!isHeading && isIntroducedAsAbsent(text, parent));
    introductions.set(parent, verdict);
  }
  return verdict;
}
