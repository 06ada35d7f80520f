import type { Range } from "@loadlint/core";

/** Every format has a run of token characters at least this long. */
const SHORTEST_RUN = 20;

const TOKEN_CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w+-]/.test(String.fromCharCode(code))),
);

const isTokenCharacter = (code: number): boolean => code < 128 && TOKEN_CHARACTERS[code] === 1;

/** The lines that could hold a token. Each run is checked from its end, so that most of a text is jumped over. */
export function linesWithLongWords(text: string): Range[] {
  const lines: Range[] = [];
  for (let start = 0; start + SHORTEST_RUN <= text.length;) {
    let at = start + SHORTEST_RUN - 1;
    while (at >= start && isTokenCharacter(text.charCodeAt(at))) at--;
    if (at < start) {
      const lineFeed = text.indexOf("\n", start);
      at = lineFeed < 0 ? text.length : lineFeed;
      lines.push([text.lastIndexOf("\n", start) + 1, at]);
    }
    start = at + 1;
  }
  return lines;
}
