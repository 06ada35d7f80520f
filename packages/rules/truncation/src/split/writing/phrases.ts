import type { Document } from "@loadlint/core";
import { memoize, wordSet } from "@loadlint/kit";
import { nodesOf } from "../outline/nodes.ts";

/** Nouns that take "the" when a title names one of them. */
const ONE_THING =
  /\b(?:system|subsystem|layer|pipeline|server|client|service|engine|registry|schema|flow|process|model|app|api|cli|tui|ui|sdk|class|module|package|crate|component|plugin|loop|suite|dashboard|frontend|backend|database|cache|contract|pattern|matrix|format|gateway|daemon|queue|router|runtime|parser|library|framework|structure|workflow|lifecycle|guard|breaker|manager|integration|hierarchy|protocol|interface|chain|map|editor|extension|bot|worker|store|page|panel|theme|site|website|browser|cluster|stack)$/i;

/** Plurals, and nouns that stand without an article. */
const UNCOUNTED =
  /(?:s|ing|ion|ment|ity|ance|ence|ency|ure|age|ery|data|auth|sync|search|control|support|access|behaviou?r|state|config|setup|design|memory|code|audio|video|email|chat|telemetry|media|output|input|export|import|review|syntax|logic|content|text|work|safety|i18n)$/;

const MOST_PLAIN_WORDS = 3;

const NAMES =
  wordSet(`Docker Kubernetes React Vue Python Rust Java Swift Android Linux Windows Redis Postgres Supabase
  Firebase Stripe Tailwind Electron Tauri Django Rails Prisma Slack Discord Telegram Google Azure Vercel Playwright
  Celery Pydantic`);
/** What tells a common word from a name, where the file uses it nowhere else. */
const COMMON =
  /^\w{1,4}$|(?:ing|ion|ment|ure|ity|ance|ence|ive|al|ed|ic|er|ry|ble|[^s]s|system|format|model)$/;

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

function isName(document: Document, word: string, before: string): boolean {
  const { counts, text } = usageOf(document);
  const lower = word.toLowerCase();
  const [asName = 0, asWord = 0] = [counts.get(word), counts.get(lower)];
  if (
    NAMES.has(word) ||
    (/^[A-Z][a-z]+ $/.test(before) && isName(document, before.trim(), "") && text.includes(before + word))
  )
    return true;
  if (asName > asWord && !COMMON.test(lower) && !ONE_THING.test(word) && asName > 1) return true;
  if (asWord > 0 || ONE_THING.test(word)) return false;
  return asName > 2 || (!COMMON.test(lower) && asName > 0 && !document.text.includes(lower));
}

/** A title as it would stand inside a sentence. */
export function inSentence(document: Document, title: string): string {
  const isShouted = /^[^a-z]{8,}$/.test(title);
  const plain = title.replace(/ [&+] /g, " and ");
  return plain.replace(/`[^`]*`|(?<![\w.])[A-Z][A-Za-z]*(?!\w|\.\w)/g, (word, at: number) => {
    const lower = word.toLowerCase();
    if (isShouted && /^[A-Z]+$/.test(word))
      return word.length > 4 || usageOf(document).counts.has(lower) ? lower : word;
    const before = /\w+ $/.exec(plain.slice(0, at))?.[0] ?? "";
    return /^[A-Z][a-z]*$/.test(word) && !isName(document, word, before) ? lower : word;
  });
}

/** Whether the file's own sentences use a subject, which shows that it can stand in one. */
function isInUse(document: Document, subject: string): boolean {
  const phrase = subject
    .toLowerCase()
    .replace(/[^a-z\d]+/g, " ")
    .replace(/s$/, "");
  return document.text
    .replace(/^#.*/gm, "")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, " ")
    .includes(` ${phrase}`);
}

/** A subject as it would stand in a sentence, with its article. Missing where that could come out wrong. */
export function asObject(document: Document, subject: string): string | undefined {
  const isPlain = subject.replace(/ (?:and|&) /, " ").split(" ").length <= MOST_PLAIN_WORDS;
  if (/\b(?:all|any|more|other)\b/i.test(subject) || !(isPlain || isInUse(document, subject)))
    return undefined;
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
