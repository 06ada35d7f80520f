import { HOSTILE, print } from "../printing.fixture.ts";
import { json } from "./json.ts";

test("gives each problem's public fields, and no edits", async () => {
  const { version, problems, files } = JSON.parse(await print(json, { "AGENTS.md": "a\n🚚 BAD\n" }));
  expect({ version, files }).toEqual({ version: 1, files: ["AGENTS.md"] });
  expect(problems).toEqual([
    {
      rule: "words/bad",
      severity: "error",
      message: "Found BAD",
      messageId: "found",
      path: "AGENTS.md",
      start: { line: 2, column: 4 },
      end: { line: 2, column: 7 },
      data: { line: "BAD" },
      seenBy: [],
      related: [],
      fixes: [{ title: "Drop BAD", safety: "safe" }],
    },
  ]);
});

test("lists every check, and every problem however many", async () => {
  const { problems, checks } = JSON.parse(await print(json, { "AGENTS.md": "MEH\n".repeat(60) }));
  expect(problems).toHaveLength(60);
  expect(checks).toEqual(
    expect.arrayContaining([
      { rule: "words/meh", status: "failed" },
      { rule: "words/bad", status: "passed" },
      { rule: "truncation/near-cap", status: "off" },
    ]),
  );
});

test("escapes what is unprintable without changing it", async () => {
  const line = `BAD ${HOSTILE}\u{E0041}`;
  expect(JSON.parse(await print(json, { "AGENTS.md": line })).problems[0].data.line).toBe(line);
});
