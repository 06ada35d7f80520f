import fc from "fast-check";
import { suppressionsPlugin } from "../rules/suppressions-plugin.ts";
import { overlay } from "../workspace/overlay.ts";
import { acmeLinter, todoRule } from "./acme.fixture.ts";
import { createEngine } from "./create-linter.ts";

const open = ({ problems }) =>
  problems.filter(({ suppressedBy }) => !suppressedBy).map(({ start, rule }) => `${start.line} ${rule}`);
const lint = (text, config, rules = { todo: todoRule() }) =>
  acmeLinter(rules, config, [suppressionsPlugin]).lint(overlay(null, { "ACME.md": text }));

describe("directives", () => {
  it.each([
    ["<!-- loadlint-disable-next-line acme/todo -->\nTODO\nTODO", ["3 acme/todo"]],
    ["<!-- loadlint-disable-next-line acme/todo -->\r\n\r\nTODO", []],
    ["> <!-- loadlint-disable-next-line\n> acme/todo -->\n> TODO", []],
    ["> > <!--\n> > loadlint-disable acme/todo\n> > -->\n\nTODO", []],
    ["TODO <!-- loadlint-disable-line -->\nTODO", ["2 acme/todo"]],
    [
      "TODO\n\n<!-- loadlint-disable -->\n\nTODO\n\n<!-- loadlint-enable -->\n\nTODO",
      ["1 acme/todo", "9 acme/todo"],
    ],
    ["`<!-- loadlint-disable -->` TODO", ["1 acme/todo"]],
    ["<!-- loadlint-disable-next-line acme/todo -->\nDone", ["1 suppressions/unused-entry"]],
    ["<!-- loadlint-disable-next-line acme/tood -->\nDone", ["1 suppressions/invalid-directive"]],
    ["<!-- loadlint-disable acme/todo as agreed -->\nDone", ["1 suppressions/invalid-directive"]],
  ])("in %j leave %j", async (text, expected) => {
    expect(open(await lint(text))).toEqual(expected);
  });

  it("cannot silence a loading rule", async () => {
    const rules = { todo: todoRule(undefined, { group: "loading" }) };
    expect(open(await lint("<!-- loadlint-disable acme/todo -->\nTODO", {}, rules))).toEqual([
      "1 suppressions/invalid-directive",
      "2 acme/todo",
    ]);
  });

  it("never break a run, however they are mangled", async () => {
    const token = fc.constantFrom(
      "<!--",
      "-->",
      " ",
      "\n",
      "\r\n",
      "> ",
      "loadlint-",
      "disable",
      "enable",
      "-next",
      "-line",
      "acme/todo",
      ",",
      "TODO",
      "`",
    );
    await fc.assert(
      fc.asyncProperty(fc.array(token, { maxLength: 25 }), async (tokens) => {
        const text = `<!-- loadlint-${tokens.join("")}`;
        const { problems, notices } = await lint(text);
        expect(notices).toEqual([]);
        expect(problems.filter(({ rule }) => rule === "acme/todo")).toHaveLength(
          text.split("TODO").length - 1,
        );
      }),
      { seed: 17, numRuns: 200 },
    );
  });
});

it("accepts by quoted text, however it is wrapped, and reports a suppression that matches nothing", async () => {
  const suppressions = ["kept TODO", "long gone"].map((contains) => ({
    rule: "acme/todo",
    path: "*.md",
    contains,
    reason: "Agreed",
  }));
  const report = await lint("A kept\nTODO here.\n\nA new TODO.", { suppressions });
  expect(open(report)).toEqual(["1 suppressions/unused-entry", "4 acme/todo"]);
});

it("tells passed, failed, skipped, off and crashed apart", async () => {
  const ruleThat = (check) => ({ meta: { description: "", group: "content", messages: {} }, check });
  const rules = {
    passed: ruleThat(() => {}),
    failed: todoRule(),
    skipped: ruleThat(({ skip }) => skip("no reason")),
    off: todoRule(),
    crashed: ruleThat(async ({ report }) => report({ messageId: "undeclared" })),
  };
  const { checks } = await lint("TODO", { rules: { "acme/off": "off" } }, rules);
  expect(checks.slice(0, 5).map(({ status }) => status)).toEqual(Object.keys(rules));
});

it("reuses a document rule's work until the file changes", async () => {
  let visits = 0;
  const linter = acmeLinter({
    counting: { meta: { group: "content", messages: {} }, visit: () => (visits++, {}) },
  });
  const workspace = overlay(null, { "ACME.md": "One", "web/ACME.md": "Two" });
  await linter.lint(workspace);
  await linter.lint(overlay(workspace, { "ACME.md": "Three" }));
  expect(visits).toBe(3);
});

it("stops when it is aborted", async () => {
  const run = acmeLinter({}).lint(overlay(null, { "ACME.md": "One" }), { signal: AbortSignal.abort() });
  await expect(run).rejects.toThrow("aborted");
});

it("skips the content rules of a file whose parse is stopped", async () => {
  const plugin = { name: "acme", apiVersion: 1, rules: { todo: todoRule() } };
  const linter = createEngine(
    { rules: { "acme/todo": "warn" } },
    { builtIns: [plugin], withDeadline: () => undefined },
  );
  const { problems, checks } = await linter.lint(overlay(null, { "a.md": "TODO ".repeat(5000) }), {
    paths: ["a.md"],
  });
  expect([problems, checks]).toMatchObject([
    [],
    [{ status: "skipped", reason: expect.stringContaining("time limit") }],
  ]);
});

it.each([
  [() => ({ paragrah() {} }), 'Did you mean "paragraph"?'],
  [() => ({ "lnk:exit"() {} }), 'Did you mean "link"?'],
  [async () => ({}), "cannot be async"],
  [() => ({ root: () => Promise.reject(new Error("late")) }), "cannot be async"],
])("crashes a rule whose visitor could never report (%#)", async (visit, reason) => {
  const { checks } = await lint("TODO", {}, { todo: { ...todoRule(), visit } });
  expect(checks[0]).toMatchObject({ status: "crashed", reason: expect.stringContaining(reason) });
});

it("explains from the root by default, with an empty delivery for each read that brings nothing", async () => {
  const { deliveries } = await acmeLinter({}).explain(overlay(null, { "ACME.md": "Hi" }), {
    agent: "acme",
    touched: ["a.ts", "b.ts"],
  });
  expect(deliveries.map(({ text, trigger }) => [text, trigger])).toEqual([
    ["Hi", undefined],
    ["", ["a.ts"]],
    ["", ["b.ts"]],
  ]);
});

it.each(["\n", "\r", "\r\n"])("refuses a file of over a million lines that end in %j", async (lineEnd) => {
  expect((await lint(lineEnd.repeat(1_000_000), {}, {})).notices).toEqual([]);
  const { notices } = await lint(lineEnd.repeat(1_000_001), {}, {});
  expect(notices).toMatchObject([{ level: "failure", message: expect.stringContaining("a million lines") }]);
});

it("starts no deeper than the limit unless told to, and still checks the file there", async () => {
  const [deepest, past] = [32, 33].map((depth) => Array(depth).fill("d").join("/"));
  const workspace = overlay(null, { [`${deepest}/ACME.md`]: "Hi", [`${past}/ACME.md`]: "TODO" });
  const { snapshots, notices, problems } = await acmeLinter({ todo: todoRule() }).lint(workspace);
  expect(snapshots.map(({ cwd }) => cwd)).toEqual([".", deepest]);
  expect(notices).toMatchObject([{ level: "note", message: expect.stringContaining("limit of 32 levels") }]);
  expect(problems).toMatchObject([{ path: `${past}/ACME.md` }]);

  const pinned = await acmeLinter({}, { cwds: [past] }).lint(workspace);
  expect([pinned.snapshots.at(-1).cwd, pinned.notices]).toEqual([past, []]);
});
