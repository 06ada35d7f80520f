const A = 97;
const LETTERS = 26;
/** Words are filed under their first three letters, with zeros after a shorter word. */
const BUCKETS = (LETTERS + 1) ** 3;

/** 1 to 26 for a lower-case letter, and 0 for anything else. */
function letterAt(text: string, offset: number): number {
  const letter = offset < text.length ? text.charCodeAt(offset) - A : -1;
  return letter >= 0 && letter < LETTERS ? letter + 1 : 0;
}

function bucketAt(text: string, start: number): number {
  const second = letterAt(text, start + 1);
  const third = second && letterAt(text, start + 2);
  return (letterAt(text, start) * (LETTERS + 1) + second) * (LETTERS + 1) + third;
}

/**
 * Tests whether a lower-case text holds any of some words, which are separated by white space. `apolog*` stands
 * for every word that starts with those three or more letters. Unlike a pattern of as many alternatives, it
 * needs no compiling and does not slow as the list grows, so it suits the first test that a rule puts to a block.
 */
export function anyWord(words: string): (plain: string) => boolean {
  const isUsed = new Uint8Array(BUCKETS);
  const buckets = new Map<number, { letters: string; isStem: boolean }[]>();
  for (const word of words.trim().split(/\s+/)) {
    const isStem = word.endsWith("*");
    const entry = { letters: isStem ? word.slice(0, -1) : word, isStem };
    const bucket = bucketAt(word, 0);
    isUsed[bucket] = 1;
    if (!buckets.get(bucket)?.push(entry)) buckets.set(bucket, [entry]);
  }

  return (plain) => {
    for (let at = 0; at < plain.length; at++) {
      if (letterAt(plain, at) === 0) continue;
      const bucket = bucketAt(plain, at);
      if (isUsed[bucket]) {
        for (const { letters, isStem } of buckets.get(bucket)!)
          if (plain.startsWith(letters, at) && (isStem || letterAt(plain, at + letters.length) === 0))
            return true;
      }
      while (letterAt(plain, at) !== 0) at++;
    }
    return false;
  };
}
