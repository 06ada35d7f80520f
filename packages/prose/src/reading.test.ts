import type { Document } from "@loadlint/core";
import fc from "fast-check";
import { createLinter, definePlugin, defineRule, overlay } from "loadlint";
import { describe, expect, it } from "vitest";
import { ancestorsOf, contextOf, readProse, removalOf, type Sentence } from "./index.ts";

async function documentOf(markdown: string): Promise<Document> {
  let found: Document | undefined;
  const capture = defineRule({
    meta: { description: "Captures the document.", group: "content", messages: {} },
    check(context) {
      found = context.document("AGENTS.md");
    },
  });
  const plugins = [definePlugin({ name: "test", apiVersion: 1, rules: { capture } })];
  await createLinter({ extends: [], plugins, rules: { "test/capture": "warn" } }).lint(
    overlay(null, { "AGENTS.md": markdown }),
  );
  return found!;
}

const sentencesOf = (document: Document): Sentence[] =>
  readProse(document).blocks.flatMap((block) => block.sentences);

describe("sentences", () => {
  it.each([
    [
      "Use it, e.g. in `a. b`, from v1.2 on.\nThen stop.",
      ["Use it, e.g. in a. b, from v1.2 on.", "Then stop."],
    ],
    ["One line that\r\nwraps! Another?", ["One line that wraps!", "Another?"]],
    ['It says "Stop. Now." Then it exits.', ['It says "Stop. Now."', "Then it exits."]],
    ["**Owner:** web\n**Stage:** beta\nNever skip it", ["Owner: web", "Stage: beta", "Never skip it"]],
    ["One<br>two", ["One", "two"]],
    ["---\na: b\n---\n# Title\n\n```\ncode\n```\n\n<!-- note -->", []],
  ])("splits %j", async (markdown, expected) => {
    expect(sentencesOf(await documentOf(markdown)).map(({ text }) => text)).toEqual(expected);
  });

  it("makes one word of code, a quotation, a link or a URL", async () => {
    const [sentence] = sentencesOf(
      await documentOf("Don’t run `a b`, “c d”, [e f](g) or https://example.com/h."),
    );
    expect(sentence?.words).toEqual(["don't", "run", "`", '"', '"', "or", "`"]);
  });

  it("finds the source behind a byte order mark, escapes and quote marks", async () => {
    const document = await documentOf("\uFEFF> A &amp; b. Keep \\* it\r\n> in `x`\r\n");
    const sources = sentencesOf(document).map((sentence) => document.text.slice(...sentence.span().range));
    expect(sources).toEqual(["A &amp; b.", "Keep \\* it\r\n> in `x`"]);
  });

  it("keeps spans in order, and removals within the file", async () => {
    const piece = fc.constantFrom(
      ..."Never|run|it|İ|😀|. | |\n|\r\n|\n\n|- |> |`|**|\"|'|[a](b)|&amp;|\\*|<br>|:".split("|"),
    );
    const holds = fc.asyncProperty(fc.array(piece, { maxLength: 30, size: "max" }), async (pieces) => {
      const document = await documentOf(pieces.join(""));
      let done = 0;
      for (const sentence of sentencesOf(document)) {
        const [start, end] = sentence.span().range;
        expect(sentence.plain).toHaveLength(sentence.text.length);
        expect(done <= start && start < end && end <= document.text.length).toBe(true);
        const [from, to] = removalOf(document.text, sentence) ?? [start, end];
        expect(from <= start && end <= to && to <= document.text.length).toBe(true);
        done = start;
      }
    });
    await fc.assert(holds, { seed: 7, numRuns: 300 });
  });
});

describe("context", () => {
  it("links items to their parents, lead-in and headings, but not to siblings", async () => {
    const { blocks } = readProse(
      await documentOf("# A\n## B\n## C\nLead:\n- one\n  - two\n    - three\n- four\n"),
    );
    const two = blocks[2]!;
    expect(ancestorsOf(two).map(({ text }) => text)).toEqual(["one", "Lead:"]);
    expect(contextOf(two).map(({ text }) => text)).toEqual(["three", "one", "Lead:"]);
    expect(two.section.headings.map(({ text }) => text)).toEqual(["A", "C"]);
  });

  it("links a cell to its row and column", async () => {
    const cell = readProse(await documentOf("| a | b |\n| - | - |\n| c | d |\n")).blocks[3]!;
    expect([cell.column?.text, ...contextOf(cell).map(({ text }) => text)]).toEqual(["b", "c"]);
  });

  it.each([
    ["Never:\n- edit it", "dont"],
    ["## Don'ts\n- edit it", "dont"],
    ["## Do's and don'ts\n- edit it", "do"],
  ])("takes the polarity of %j from above", async (markdown, polarity) => {
    expect(sentencesOf(await documentOf(markdown)).at(-1)?.directives[0]?.polarity).toBe(polarity);
  });
});

it.each([
  ["Ask José about the café build.", true],
  ["`make test`", true],
  ["提交前请运行 `make test`。", false],
  ["Перед коммитом запусти тесты.", false],
  ["Die Tests werden vor dem Commit mit Vitest gestartet und sind Pflicht.", false],
  ["Ejecuta las pruebas antes de subir el cambio.", false],
  ["Hãy chạy kiểm thử trước khi gửi.", false],
])("tells whether %j is English", async (markdown, english) => {
  expect(readProse(await documentOf(markdown)).english).toBe(english);
});
