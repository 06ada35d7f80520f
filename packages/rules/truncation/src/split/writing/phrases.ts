import type { Document } from "@loadlint/core";
import { memoize } from "@loadlint/kit";
import { nodesOf } from "../outline/nodes.ts";

/** Nouns that take "the" when a title names one of them. */
const ONE_THING =
  /\b(?:system|subsystem|layer|pipeline|server|client|service|engine|registry|schema|flow|process|model|app|api|cli|tui|ui|sdk|class|module|package|crate|component|plugin|loop|suite|dashboard|frontend|backend|database|cache|contract|pattern|matrix|format|gateway|daemon|queue|router|runtime|parser|library|framework|structure|workflow|lifecycle|guard|breaker|manager|integration|hierarchy|protocol|interface|chain|map|editor|extension|bot|worker|store|page|panel|theme|site|website|browser|cluster|stack)$/i;

/** Plurals, and nouns that stand without an article. */
const UNCOUNTED =
  /(?:s|ing|ion|ment|ity|ance|ence|ency|ure|age|ery|data|auth|sync|search|control|support|access|behaviou?r|state|config|setup|design|memory|mode|code|audio|video|email|chat|telemetry|media|output|input|export|import|review|syntax|logic|content|text|work|safety)$/;

const MOST_PLAIN_WORDS = 3;

/** The file's running text, and how often each word stands in the middle of a sentence. */
const usageOf = memoize(({ tree }: Document) => {
  const text = nodesOf(tree, "paragraph", "tableCell")
    .flatMap(({ children }) => children)
    .flatMap((node) => (node.type === "text" ? [node.value] : []))
    .join("\0")
    .replace(/\s+/g, " ");
  const counts = new Map<string, number>();
  for (const word of text.match(/(?<=[a-z,] )[A-Za-z]+(?![\w/-])/g) ?? [])
    counts.set(word, (counts.get(word) ?? 0) + 1);
  return { counts, text };
});

/** A word is taken for a name if the file's sentences mostly write it with a capital. */
function isName(document: Document, word: string): boolean {
  const { counts } = usageOf(document);
  return !ONE_THING.test(word) && (counts.get(word) ?? 0) > (counts.get(word.toLowerCase()) ?? 0);
}

/** A title as it would stand inside a sentence. */
export function inSentence(document: Document, title: string): string {
  const isShouted = /^[^a-z]{8,}$/.test(title);
  const plain = title.replace(/ [&+] /g, " and ");
  return plain.replace(/`[^`]*`|(?<![\w.])[A-Z][A-Za-z]*(?!\w|\.\w)/g, (word) => {
    const lower = word.toLowerCase();
    if (isShouted && /^[A-Z]+$/.test(word))
      return word.length > 3 || usageOf(document).counts.has(lower) ? lower : word;
    return /^[A-Z][a-z]*$/.test(word) && !isName(document, word) ? lower : word;
  });
}

/** A subject as it would stand in a sentence, with its article. Missing where that could come out wrong. */
export function asObject(document: Document, subject: string): string | undefined {
  const words = subject.replace(/ (?:and|&) /, " ").split(" ");
  if (/\b(?:all|any|more|other)\b/i.test(subject) || words.length > MOST_PLAIN_WORDS) return undefined;
  const phrase = inSentence(document, subject);
  // One word that a heading does not capitalize is a name.
  if (/^(?:an?|the|your|our) /.test(phrase) || /^[a-z]\S*$/.test(subject)) return phrase;
  const { text } = usageOf(document);
  const head = phrase.split(/ (?:in|for|of|with|on) /)[0] ?? "";
  const isDefinite =
    ONE_THING.test(head) ||
    (/(?:^| )[a-z]+$/.test(head) && !/ and |,/.test(head) && !UNCOUNTED.test(head)) ||
    [".", ",", " is "].some((end) => text.includes(` the ${phrase}${end}`));
  return isDefinite ? `the ${phrase}` : phrase;
}

/** "a", "a or b", "a, b or c". */
export const anyOf = (items: readonly string[]): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} or ${items.at(-1)}`;

const WIDTHS = [80, 100, 120];

/** The width at which the file's paragraphs are wrapped, if they are. */
const widthOf = memoize((document: Document): number | undefined => {
  const paragraphs = nodesOf(document.tree, "paragraph").map((node) =>
    document.text.slice(...document.span(node).range),
  );
  const long = paragraphs.filter(({ length }) => length > 130);
  const widths = long.map((paragraph) =>
    Math.max(...paragraph.split(/\r\n|\n|\r/, 50).map(({ length }) => length)),
  );
  return long.length < 5
    ? undefined
    : WIDTHS.find((width) => widths.filter((each) => each <= width).length > long.length * 0.8);
});

/** Wraps a line as the file does. No line starts with what Markdown could take for a list or a heading. */
export function wrapped(document: Document, line: string): string {
  const width = widthOf(document);
  if (width === undefined) return line;
  const indent = line.startsWith("- ") ? "  " : "";
  const lines = [""];
  for (const word of line.split(/(?<!^-|^Read) (?=[A-Za-z[(]|`(?!``))/)) {
    const last = lines.pop() ?? "";
    lines.push(
      ...(last === ""
        ? [word]
        : last.length + word.length < width
          ? [`${last} ${word}`]
          : [last, indent + word]),
    );
  }
  return lines.join("\n");
}
