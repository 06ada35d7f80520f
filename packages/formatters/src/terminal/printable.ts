// Spelled out as ranges because Unicode property classes are slow to compile.
const UNSEEN =
  // oxlint-disable-next-line no-control-regex, no-misleading-character-class
  /[\0-\x08\x0A-\x1F\x7F-\x9F\xAD\u034F\u061C\u115F\u1160\u17B4\u17B5\u180E\u200B-\u200F\u2028-\u202E\u2060-\u206F\u3164\uD800-\uDFFF\uFE00-\uFE0D\uFEFF\uFFA0\uFFF9-\uFFFB\u{1D173}-\u{1D17A}\u{E0000}-\u{E0FFF}]/gu;

// oxlint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\x0B\x0C\x0E-\x1F\x7F-\x9F]|\r(?!\n|$)/g;

const hex = (code: number): string => code.toString(16).toUpperCase().padStart(4, "0");

const nameOf = (character: string): string => `<U+${hex(character.codePointAt(0) ?? 0)}>`;

/** One line that is safe for a terminal: control, bidi and invisible characters are spelled `<U+200B>`. */
export const printable = (text: string): string => text.replace(UNSEEN, nameOf).replaceAll("\t", " ");

/** Spells out only what a terminal would obey, and so keeps tabs, line ends and invisible characters. */
export const withoutControls = (text: string): string => text.replace(CONTROL, nameOf);

const escapeUnits = (character: string): string =>
  character === "\n" ? character : character.replace(/[^]/g, (unit) => `\\u${hex(unit.charCodeAt(0))}`);

/** Indented JSON that parses to the exact value, with invisible characters and GitHub's `##[` escaped. */
export const printableJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(UNSEEN, escapeUnits).replaceAll("##[", "##\\u005B")}\n`;
