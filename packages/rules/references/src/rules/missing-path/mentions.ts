import type { Document } from "@loadlint/core";
import { memoize, nameOf, wordSet } from "@loadlint/kit";
import { type Command, commandsOf } from "../../reading/commands.ts";
import { endOf, partsOf, type Passage, type Snippet } from "../../reading/passages.ts";
import { type Sentence, sentenceAround } from "../../reading/sentence.ts";
import { pathIn, type Shape, shapeOf } from "./path-shape.ts";

/** A word that may be a path. */
export interface Mention extends Snippet {
  shape: Shape;
  /** A `subject` opens a list item, table row or heading. A `program` is run, and an `argument` is read. */
  role: "subject" | "span" | "program" | "argument" | "import";
  /** Whether it stands in plain text, with no code marks to say that it is a name. */
  isPlain: boolean;
  /** As `Command.folders`. */
  folders: readonly string[];
  passage: Passage;
  /** Filled in by `sentenceOf`. */
  sentence: Sentence | undefined;
}

const INTERPRETERS = wordSet(
  "node deno bun tsx ts-node python python3 ruby php perl bash sh zsh pwsh source .",
);
const READERS = wordSet(`
  cat less head tail cd pushd ls chmod vim code pytest vitest jest mocha playwright eslint prettier tsc ruff mypy
  black rspec go cargo dotnet npm pnpm yarn npx pnpx bunx uv uvx poetry pip pip3 docker-compose psql kubectl
`);
const MAKERS = wordSet("mkdir touch tee cp mv ln rm curl wget");
const INPUT_FLAG = /^(?:-[fr]|--(?:config|file|project|manifest-path|requirement))$/;
const OUTPUT_FLAG = /^(?:-o|--?(?:out|dest|report|log|save|write|target|cov|junit)[\w-]*)$/i;
/** A name that is a file's even without code marks. */
export const TITLED_PAGE = /^[A-Z][A-Z\d_-]{2,}\.md$/;
const HERE = ["."];
const PLAIN_WORD = /(?<=^|[\s(（：])@?[\w.][\w./-]{2,200}(?=$|[\s),;:!?，。）（])/g;

/** The words that may be paths, and those that the document's commands create or delete. */
export const mentionsOf = memoize((document: Document) => {
  const mentions: Mention[] = [];
  const made = new Set<string>();
  const isAtRoot = !document.path.includes("/");
  const add = (
    word: Snippet,
    role: Mention["role"],
    folders: readonly string[],
    passage: Passage,
    isPlain = false,
  ) => {
    const path = pathIn(word);
    if (!path) return;
    const { text, start } = path;
    const shape = shapeOf(text);
    if (shape === "unclear" && (isPlain || !text.includes("/"))) return;
    const isSubfolder = passage.kind === "item" && /^[\w-]+\/$/.test(text);
    const isFile = (shape === "source" && text.includes("/")) || (isAtRoot && TITLED_PAGE.test(text));
    if (isPlain && role === "span" && !isSubfolder && !isFile) return;
    mentions.push({ text, start, shape, role, isPlain, folders, passage, sentence: undefined });
  };
  const roleAt = (start: number, { kind, range }: Passage) =>
    kind !== "paragraph" && start - range[0] < 8 && /^[|#*_` ]*$/.test(document.text.slice(range[0], start))
      ? "subject"
      : "span";

  const { spans, texts } = partsOf(document);
  for (const span of spans) {
    if (!span.text.includes(".") && !span.text.includes("/") && shapeOf(span.text) === "unclear") continue;
    add(span, roleAt(span.start, span.passage), HERE, span.passage);
  }
  for (const { text, start, passage } of texts) {
    for (const { 0: word, index } of text.matchAll(PLAIN_WORD)) {
      // Emphasis inside a name, as in `src/__tests__/a.ts`, leaves only a piece of it here.
      if (
        !/\w[./]/.test(word) ||
        /\w[*_]+$/.test(document.text.slice(Math.max(0, start + index - 4), start + index))
      )
        continue;
      const at = start + index + (word.startsWith("@") ? 1 : 0);
      const role = word.startsWith("@") ? "import" : roleAt(at, passage);
      if (word.endsWith("/") && /[*_<]/.test(document.text.charAt(start + index + word.length))) continue;
      add({ text: word.replace(/^@|\.$/g, ""), start: at }, role, HERE, passage, true);
    }
  }
  for (const command of commandsOf(document)) {
    const { inputs, outputs } = filesOf(command);
    for (const path of outputs) made.add(bare(path));
    if (command.mayFail || command.folders.length === 0) continue;
    for (const [word, role] of inputs) add(word, role, command.folders, command.passage);
  }
  return { mentions, made };
});

export const sentenceOf = (document: Document, mention: Mention): Sentence =>
  (mention.sentence ??= sentenceAround(document, [mention.start, endOf(mention)], mention.passage));

/** A path without the marks that say where it starts and that it is a folder. */
export const bare = (path: string): string =>
  path.slice(path.startsWith("./") ? 2 : path.startsWith("/") ? 1 : 0, path.endsWith("/") ? -1 : undefined);

function filesOf({ program, args, outputs: redirected }: Command) {
  const inputs: [Snippet, Mention["role"]][] = program.text.includes("/") ? [[program, "program"]] : [];
  const outputs = [...redirected];
  const isContainer = program.text === "docker" || args.some(({ text }) => text === "exec");
  const reads = READERS.has(program.text) || INTERPRETERS.has(program.text);
  const makes =
    MAKERS.has(program.text) ||
    args.some(({ text }) => /^(?:init|new|create|venv|clone|worktree|mv|rm)$/.test(text));
  let runner = program.text;
  let hasScript = false;
  for (const [index, word] of args.entries()) {
    const flag = args[index - 1]?.text ?? "";
    if (word.text.startsWith("-")) continue;
    if (program.text === "cp" && index < args.length - 1) inputs.push([word, "argument"]);
    else if (makes || OUTPUT_FLAG.test(flag))
      outputs.push(word.text.includes("://") ? nameOf(word.text) : word.text);
    else if (hasScript || !(reads || isContainer)) continue;
    else if (INPUT_FLAG.test(flag)) inputs.push([word, "argument"]);
    else if (program.text === "docker" || /^(?:-[cekmtF]|--(?!hot$|watch$)\w.*)$/.test(flag)) continue;
    else if (INTERPRETERS.has(word.text)) runner = word.text;
    else {
      // What follows a script is that script's business.
      hasScript =
        INTERPRETERS.has(runner) && shapeOf(word.text) === "source" && flag !== "test" && flag !== "pytest";
      // `./store/...` is Go for every package in a folder. One called `package` is a blank.
      const text =
        program.text === "go" ? word.text.replace(/(?<=\w\/)(?<!\/package\/)\.\.\.$/, "") : word.text;
      inputs.push([{ text, start: word.start }, hasScript ? "program" : "argument"]);
    }
  }
  return { inputs, outputs };
}
