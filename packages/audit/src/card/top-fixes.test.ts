import { definePlugin, defineRule } from "loadlint";
import { auditOf, BLOCKED, filler, LONG } from "../audit.fixture.ts";

/** Offers to write `text` over the first word of each file. */
function configWithFix(safety, text) {
  const rule = defineRule({
    meta: { description: "A house rule.", group: "content", fixable: true, messages: { found: "Not Dock." } },
    check({ documents, report }) {
      for (const { path } of documents.filter((document) => document.text.startsWith("Dock"))) {
        const at = { path, range: [0, 4] };
        report({ messageId: "found", at, fixes: [{ title: "Rename it", safety, edits: [{ ...at, text }] }] });
      }
    },
  });
  return {
    plugins: [definePlugin({ name: "acme", apiVersion: 1, rules: { name: rule } })],
    rules: { "acme/name": "warn" },
  };
}

async function commandFor(path, safety, text, home) {
  const { topFixes } = await auditOf({ [path]: "Dock\n" }, { config: configWithFix(safety, text), home });
  return topFixes.find(({ rule }) => rule === "acme/name").fix?.command;
}

test("hard fails lead, then other errors, then the rest", async () => {
  const { topFixes } = await auditOf({
    "AGENTS.md": LONG,
    "api/AGENTS.md": filler(700),
    "web/AGENTS.md": BLOCKED,
  });
  expect(topFixes.slice(0, 3).map(({ path, hardFail }) => [path, hardFail])).toEqual([
    ["web/AGENTS.md", true],
    ["AGENTS.md", true],
    ["api/AGENTS.md", false],
  ]);
});

test("many blocked files do not crowd out another hard fail", async () => {
  const nested = Array.from({ length: 12 }, (_, index) => [`bay${index}/AGENTS.md`, `${BLOCKED}${index}\n`]);
  const { topFixes } = await auditOf({ "AGENTS.md": LONG, ...Object.fromEntries(nested) });
  expect(topFixes.filter(({ hardFail }) => hardFail).map(({ rule, others }) => [rule, others])).toEqual([
    ["injection/blocked-file", 0],
    ["injection/blocked-file", 0],
    ["injection/blocked-file", 9],
    ["truncation/dropped-text", 0],
  ]);
  expect(topFixes.length).toBeLessThanOrEqual(8);
});

test.each([
  ["safe", "loadlint --fix AGENTS.md"],
  ["unsafe", "loadlint --fix --unsafe AGENTS.md"],
  ["suggestion", "loadlint --fix --interactive AGENTS.md"],
])("names the command for a %s fix", async (safety, command) => {
  expect(await commandFor("AGENTS.md", safety, "Quay")).toBe(command);
});

test("the command reads this machine when the audit did", async () => {
  expect(await commandFor("AGENTS.md", "safe", "Quay", {})).toBe("loadlint --fix --local AGENTS.md");
});

test("offers no command for a fix that would be refused", async () => {
  expect(await commandFor("AGENTS.md", "unsafe", "Stubs pretend to be cranes")).toBeUndefined();
});

test("a folder's name cannot become a flag or a second command", async () => {
  expect(await commandFor("-o'; ls/AGENTS.md", "safe", "Quay")).toBe(
    String.raw`loadlint --fix './-o'\''; ls/AGENTS.md'`,
  );
});
