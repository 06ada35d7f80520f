import { createLinter, overlay } from "loadlint";
import fc from "fast-check";
import { expect, it } from "vitest";
import { loaderOf, named } from "../../shared/load.fixture.ts";
import plugin from "./index.ts";
import { covers, mayCoverFilesIn } from "./patterns.ts";

const load = loaderOf(plugin);

const RULE = ".claude/rules/r.md";
const rule = (yaml, body = "A rule.") => ({ [RULE]: `---\n${yaml}\n---\n${body}\n` });

it.each([
  rule("globs: src/**\nalwaysApply: false"),
  rule("paths:"),
  rule("paths: []"),
  rule('paths: "**"'),
  rule("paths:\n  - *.ts"),
  rule("paths: 3"),
  { [RULE]: "\n---\npaths: src\n---\nA rule.\n" },
])("always loads %j", async (files) => {
  expect((await load(files)).startup).toEqual([RULE]);
});

it.each([
  ["**/*.ts", "a/b.ts", true],
  ["lib/*.go, src/*.{ts,tsx}", "src/b.tsx", true],
  ["{lib,src}/b.ts", "src/b.ts", true],
  ['["*.ts"]', "a/b/c.TS", true],
  ["src", "src/a/b.ts", true],
  ["src/", "src/a/b.ts", true],
  ["/src/**", "src/a/b.ts", true],
  ["src/*.ts", "src/a/b.ts", false],
  ["./src/**", "src/b.ts", false],
  ["*.ts", "../b.ts", false],
])("with paths: %s, a read of %s brings the rule: %s", async (paths, path, arrives) => {
  const snapshot = await load(rule(`paths: ${paths}`), { touched: [path] });
  expect(snapshot).toMatchObject({ startup: [], later: arrives ? [RULE] : [] });
});

it("says when a rule can never load", async () => {
  const { outcomeOf, notes } = await load(rule("paths: ./src/**"));
  expect(notes).toContain("never loads");
  expect(outcomeOf(RULE)).toMatchObject({ status: "skipped", cause: { code: "never-matches" } });
});

it("matches from the folder that holds .claude", async () => {
  const files = { [`a/${RULE}`]: rule("paths: lib/*.ts")[RULE] };
  expect((await load(files, { touched: ["a/lib/x.ts"] })).later).toEqual([`a/${RULE}`]);
  expect((await load(files)).deliveries[1].trigger).toEqual(["a/lib/*.ts"]);
});

it("offers a rule only in the start folders that it can reach", async () => {
  const files = { ...rule("paths: web/**"), "web/x.ts": "", "api/x.ts": "" };
  expect((await load(files, { cwd: "web" })).later).toEqual([RULE]);
  expect((await load(files, { cwd: "api" })).later).toEqual([]);
});

it("never rules out a folder in which a pattern matches", async () => {
  const pathOf = (...steps) =>
    fc.array(fc.constantFrom(...steps), { minLength: 1, maxLength: 3 }).map((all) => all.join("/"));
  const patterns = pathOf("a", "B", "ab", "*", "**", "a*", "?", "[ab]", "").filter(
    (pattern) => pattern !== "",
  );
  const paths = pathOf("a", "b", "ab");
  const property = fc.asyncProperty(patterns, paths, paths, async (pattern, folder, file) => {
    fc.pre(await covers([pattern], `${folder}/${file}`));
    expect(mayCoverFilesIn([pattern], folder)).toBe(true);
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});

it("loads what a scoped rule imports at start-up", async () => {
  const files = { ...rule("paths: src", "@../../k.md"), ...named("k.md") };
  expect(await load(files)).toMatchObject({ startup: ["k.md"], later: [RULE] });
});

it("judges and labels a linked rule by its target, and survives a linked loop", async () => {
  const links = { a: "../../d/a.md", b: "../../d/b.mdc", up: "." };
  const files = Object.fromEntries(
    Object.entries(links).map(([name, link]) => [`.claude/rules/${name}.md`, { link }]),
  );
  expect((await load({ ...files, ...named("d/a.md", "d/b.mdc") })).startup).toEqual(["d/a.md"]);
});

it("limits braces that multiply", async () => {
  const { deliveries } = await load(rule(`paths: "${"{a,b}".repeat(40)}"`));
  expect(deliveries[1].trigger.length).toBeLessThanOrEqual(1001);
});

it("gives every start folder the same text of a scoped rule, unless that folder excludes it", async () => {
  const files = {
    ".claude/rules/r.md": "---\npaths: '*.ts'\n---\nRule.\n",
    ...named("a/CLAUDE.md", "b/CLAUDE.md"),
    "b/.claude/settings.json": '{"claudeMdExcludes": ["**/r.md"]}',
  };
  const { snapshots } = await createLinter({ extends: [] }).lint(overlay(null, files));
  const [root, a, b] = snapshots
    .filter(({ agent }) => agent === "claude-code")
    .map(({ deliveries }) => deliveries.find(({ attachedBy }) => attachedBy === "glob"));
  expect(root.text).toContain("Rule.");
  expect(a.pieces).toBe(root.pieces);
  expect(b).toBeUndefined();
});
