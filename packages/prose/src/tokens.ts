const TOKEN = /`+|"+|[a-z0-9À-ɏ]+(?:['./_@-][a-z0-9À-ɏ]+)*|[,;:()?]|[—→⇒]|(?<= )(?:--?>?|–|=>)(?= )/g;

/** Whether a token is punctuation. */
export const isMark = (token: string): boolean => token.length === 1 && ",;:()?—".includes(token);

/** The words and marks of a `plain` text. */
export function tokenize(plain: string): string[] {
  const tokens: string[] = plain.match(TOKEN) ?? [];
  for (let index = 0; index < tokens.length; index++) {
    const first = tokens[index]![0]!;
    if (first >= "a" && first <= "z") continue;
    if (first === "`" || first === '"') tokens[index] = first;
    else if ("-–=→⇒".includes(first)) tokens[index] = "—";
  }
  return tokens;
}

/** Where each token of a `plain` text lies in it. */
export function tokenRanges(plain: string): [start: number, end: number][] {
  return Array.from(plain.matchAll(TOKEN), ({ 0: token, index }) => [index, index + token.length]);
}
