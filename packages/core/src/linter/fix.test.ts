import fc from "fast-check";
import { overlay } from "../workspace/overlay.ts";
import { acmeLinter, todoRule } from "./acme.fixture.ts";

const writing =
  (text, safety = "safe") =>
  (at) => [{ title: `Write ${text}`, safety, edits: [{ ...at, text }] }];
const also = (edit) => (at) => [
  {
    title: "Fix",
    safety: "safe",
    edits: [
      { ...at, text: "done" },
      { range: [0, 0], text: "x", ...edit },
    ],
  },
];

async function fix(fixesFor, files, apply = "unsafe") {
  const result = await acmeLinter({ todo: todoRule(fixesFor) }).fix(overlay(null, files), { apply });
  return { ...result, texts: Object.fromEntries(result.changes.map(({ path, after }) => [path, after])) };
}

it.each([
  ["safe", "safe", true],
  ["unsafe", "safe", false],
  ["unsafe", "unsafe", true],
  ["suggestion", "unsafe", false],
])("applies a %s fix under %s: %s", async (safety, apply, isApplied) => {
  expect((await fix(writing("done", safety), { "ACME.md": "TODO" }, apply)).texts).toEqual(
    isApplied ? { "ACME.md": "done" } : {},
  );
});

it.each([
  ["leaves the problem", writing("a TODO"), "the problem would remain"],
  ["pushes text past the cap", writing("x".repeat(59)), "Acme would lose text of ACME.md"],
  ["raises the loss", writing("x".repeat(59), "unsafe"), "Acme would lose 8 more characters"],
  ["gets the file blocked", writing("mutiny", "unsafe"), "Acme would lose"],
  ["writes outside the root", also({ path: "../out.md", create: true }), "outside the repository"],
  ["writes into .git", also({ path: ".git/hooks/x", create: true }), "outside the repository"],
  ["overwrites a file", also({ path: "notes.md", create: true }), "already exists"],
  ["overlaps itself", also({ path: "ACME.md", range: [1, 2] }), "overlap"],
  ["splits a character", also({ path: "notes.md", range: [1, 1] }), "split a character"],
])("refuses a fix that %s", async (_, fixesFor, reason) => {
  const { texts, refused } = await fix(fixesFor, { "ACME.md": "TODO and more", "notes.md": "🚀" });
  expect([texts, refused.map((each) => each.reason)]).toEqual([{}, [expect.stringContaining(reason)]]);
});

it("falls back to a problem's next fix", async () => {
  const fixesFor = (at) => [...writing("mutiny")(at), ...writing("done")(at)];
  expect((await fix(fixesFor, { "ACME.md": "TODO" })).texts).toEqual({ "ACME.md": "done" });
});

it("heeds a guard that is turned off", async () => {
  const guard = {
    meta: { description: "", group: "loading", guardsFixes: true, messages: { found: "" } },
    check: ({ files, report }) =>
      files.stat("new.md") === "file" &&
      report({ messageId: "found", at: { path: "new.md", range: [0, 0] } }),
  };
  const linter = acmeLinter(
    { todo: todoRule(also({ path: "new.md", create: true })), guard },
    { rules: { "acme/guard": "off" } },
  );
  const { refused } = await linter.fix(overlay(null, { "ACME.md": "TODO" }), { apply: "safe" });
  expect(refused).toMatchObject([{ reason: "it would cause acme/guard in new.md" }]);
});

it("changes nothing outside its edits, and nothing on a second run", async () => {
  const text = fc.string({ unit: fc.constantFrom("TODO", "TO", "DO", " ", "\r\n", "🚀"), maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom("", "\uFEFF"), text, async (mark, body) => {
      const fixed = (await fix(writing("done"), { "ACME.md": mark + body })).texts["ACME.md"] ?? mark + body;
      expect(fixed).toBe(mark + body.replaceAll("TODO", "done"));
      expect((await fix(writing("done"), { "ACME.md": fixed })).changes).toEqual([]);
    }),
    { seed: 16, numRuns: 60 },
  );
});

it("leaves edits from a getter alone until a fix is tried, and refuses faulty ones then", async () => {
  const edits = vi.fn(() => [{ text: "done" }]);
  const lazy = () => [Object.defineProperty({ title: "Later", safety: "safe" }, "edits", { get: edits })];
  await acmeLinter({ todo: todoRule(lazy) }).lint(overlay(null, { "ACME.md": "TODO" }));
  expect(edits).not.toHaveBeenCalled();
  const { refused, texts } = await fix(lazy, { "ACME.md": "TODO" });
  expect(texts).toEqual({});
  expect(refused[0].reason).toContain("each edit must be a span");
});

it("applies safe fixes by default, and refuses an unknown grade", async () => {
  const linter = acmeLinter({ todo: todoRule(writing("done")) });
  const workspace = overlay(null, { "ACME.md": "TODO" });
  expect((await linter.fix(workspace)).changes).toMatchObject([{ after: "done" }]);
  await expect(linter.fix(workspace, { apply: "all" })).rejects.toThrow('"apply" must be');
});

it("tries a flood of fixes in one file once, as a whole", async () => {
  const fixesFor = vi.fn(writing("TODO TODO"));
  const { refused, texts } = await fix(fixesFor, { "ACME.md": "TODO ".repeat(1001) });
  expect({ texts, refused: refused.length }).toEqual({ texts: {}, refused: 1001 });
  expect(fixesFor).toHaveBeenCalledTimes(3 * 1001);
});
