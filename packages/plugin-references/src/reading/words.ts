/** A set of the words in a text, which keeps long lists readable. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));
