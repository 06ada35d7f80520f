import { anyPhrase, type Sentence } from "@loadlint/prose";

const LONGEST_SENTENCE = 600;

/**
 * The kinds of rule that at least one real file in five has. The sample is the 44 public repositories, out of 57,
 * in which Hermes loads English text at the root. One counts for each kind whose pattern matches any of its
 * loaded instructions. These ten reach 10 to 18 repositories; the next, such as "follow existing patterns", reach 7.
 */
const COMMON_KINDS = Object.entries({
  "run-tests": anyPhrase(String.raw`
    (?:run|running|rerun|re-run)(?: \S+){0,4} (?:tests?|suite),
    tests? (?:must |should )?(?:pass|passes|are green|stay green)`),
  "write-tests": anyPhrase(String.raw`
    (?:add|write|include|update|create|extend)(?: \S+){0,4} (?:tests?|test cases?|coverage),
    tdd`),
  "pull-requests": anyPhrase(String.raw`
    (?:prs?|pull requests?) (?:should|must|descriptions?|titles?|body|template),
    (?:open|create|submit|opening|creating|submitting|keep|in)(?: \S+){0,2} (?:prs?|pull requests?)`),
  "read-first": anyPhrase(String.raw`
    (?:read|re-read|consult|understand)(?: \S+){1,8} (?:before|first(?! must)),
    before(?: \S+){0,8} (?:read|consult)`),
  secrets: anyPhrase(String.raw`
    (?:never|not|don't|no|avoid|keep)(?: \S+){0,6} (?:secrets?|credentials?|api keys?|passwords?)`),
  comments: anyPhrase(String.raw`
    (?:add|write|avoid|no|keep|use|include)(?: (?!\S*disable|unresolved)\S+){0,3} (?:comments|docstrings?|jsdoc),
    comments (?:should|must|only)`),
  "ask-first": anyPhrase(String.raw`
    ask (?:the user|first|before|for (?:clarification|confirmation|approval|permission)),
    stop and ask,
    (?:without|get|wait for)(?: \S+){0,2} (?:approval|permission|confirmation),
    unless(?: \S+){0,3} (?:asked|asks|requested|requests)`),
  "lint-and-format": anyPhrase(String.raw`
    (?:run|pass|passes|fix)(?: \S+){0,6} (?:lint\w*|format|formatter|formatting|fmt|gofmt|type-?check\w*|clippy|pre-commit|ruff|eslint|prettier|biome),
    (?:lint|format|type-?check)(?: \S+){0,3} (?:before|after),
    lint and format,
    (?:make|just|pnpm|yarn|npm run) (?:lint|fmt|format|type-?check),
    keep (?:clippy|lint|the linter) clean`),
  "update-docs": anyPhrase(String.raw`
    update(?: \S+){0,5} \S*(?:docs|documents?|documentation|readme|changelog),
    (?:docs|documents|documentation|readme\S*) (?:(?:should|must) be updated|in sync|up to date)`),
  "small-changes": anyPhrase(String.raw`
    (?:small|smallest|narrowest|minimal|focused|surgical|targeted|atomic|scoped),? (?:\S+ )?(?:changes?|diffs?|commits?|edits?|prs?|patch(?:es)?),
    (?:changes?|diffs?|commits?|edits?|prs?) (?:small|minimal|focused|scoped|atomic),
    one (?:\S+ ){1,2}per (?:pr|pull request|commit),
    unrelated (?:changes|code|files|refactor\w*)`),
});

/** The common kind of rule that an instruction is, if any. */
export function commonKindOf({ text }: Sentence): string | undefined {
  const words = text.slice(0, LONGEST_SENTENCE).toLowerCase().replaceAll("’", "'");
  return COMMON_KINDS.find(([, pattern]) => pattern.test(words))?.[0];
}
