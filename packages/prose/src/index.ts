// Start at `readProse(document)`; types.ts describes what it gives. To stay fast, test `block.plain` with
// `anyWord` first, and only then ask for sentences, tokens or directives, which are worked out on demand.
export { anyWord } from "./any-word.ts";
export { blocksToJudge } from "./blocks-to-judge.ts";
export { ancestorsOf, contextOf } from "./context.ts";
export { opensStatement } from "./imperative.ts";
export { NOT_ENGLISH } from "./language.ts";
export { CODE, MENTION } from "./mask.ts";
export { directivesIn, isInstruction } from "./plain-text.ts";
export { anyPhrase } from "./patterns.ts";
export { readProse } from "./reading.ts";
export { removalOf, removalOfAll, wholeLines } from "./removal.ts";
export { isMark, tokenRanges } from "./tokens.ts";
export type * from "./types.ts";
