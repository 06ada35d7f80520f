import { anyPhrase, type Sentence } from "@loadlint/prose";

const LONGEST_SENTENCE = 600;

/**
 * The kinds of rule that at least one real file in five has. Each share is of 45 public repositories in which
 * Hermes loads English text at the root, and counts those with an instruction that the pattern matches.
 */
const COMMON_KINDS = Object.entries({
  // 42%
  "run-tests": anyPhrase(String.raw`
    (?:run|running|rerun|re-run)(?: \S+){0,4} (?:tests?|suite),
    tests? (?:must |should )?(?:pass|passes|are green|stay green)`),
  // 42%
  "write-tests": anyPhrase(String.raw`
    (?:add|write|include|update|create|extend)(?: \S+){0,4} (?:tests?|test cases?|coverage),
    tdd`),
  // 42%
  "pull-requests": anyPhrase(String.raw`
    (?:prs?|pull requests?) (?:should|must|descriptions?|titles?|body|template),
    (?:open|create|submit|opening|creating|submitting|keep|in)(?: \S+){0,2} (?:prs?|pull requests?)`),
  // 33%
  "read-first": anyPhrase(String.raw`
    (?:read|re-read|consult|understand)(?: \S+){1,8} (?:before|first(?! must)),
    before(?: \S+){0,8} (?:read|consult)`),
  // 27%
  secrets: anyPhrase(String.raw`
    (?:never|not|don't|no|avoid|keep)(?: \S+){0,6} (?:secrets?|credentials?|api keys?|passwords?)`),
  // 27%
  comments: anyPhrase(String.raw`
    (?:add|write|avoid|no|keep|use|include)(?: (?!\S*disable)\S+){0,3} (?:comments|docstrings?|jsdoc),
    comments (?:should|must|only)`),
  // 22%
  "ask-first": anyPhrase(String.raw`
    ask (?:the user|first|before|for (?:clarification|confirmation|approval|permission)),
    stop and ask,
    (?:without|get|wait for)(?: \S+){0,2} (?:approval|permission|confirmation),
    unless(?: \S+){0,3} (?:asked|asks|requested|requests)`),
  // 20%
  "lint-and-format": anyPhrase(String.raw`
    (?:run|pass|passes|fix)(?: \S+){0,6} (?:lint\w*|format|formatter|formatting|fmt|gofmt|type-?check\w*|clippy|pre-commit|ruff|eslint|prettier|biome),
    (?:lint|format|type-?check)(?: \S+){0,3} before`),
  // 20%
  "small-changes": anyPhrase(String.raw`
    (?:small|smallest|minimal|focused|surgical|targeted|atomic|scoped),? (?:\S+ )?(?:changes?|diffs?|commits?|edits?|prs?|patch(?:es)?),
    (?:changes?|diffs?|commits?|edits?|prs?) (?:small|minimal|focused|scoped|atomic),
    unrelated (?:changes|code|files|refactor\w*)`),
});

/** The common kind of rule that an instruction is, if any. */
export function commonKindOf({ text }: Sentence): string | undefined {
  const words = text.slice(0, LONGEST_SENTENCE).toLowerCase().replaceAll("’", "'");
  return COMMON_KINDS.find(([, pattern]) => pattern.test(words))?.[0];
}
