import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import fc from "fast-check";
import { createLinter, openWorkspace, writeChanges } from "loadlint";
import { lostLines } from "../repositories.fixture.ts";

const CAP = 3000;
const isWindows = process.platform === "win32";

const words = fc
  .array(fc.constantFrom("lamp", "wick", "`trim()`", "*brass*", "灯罩", "🔥", "shade."), {
    minLength: 3,
    maxLength: 9,
  })
  .map((each) => each.join(" "));
const link = fc.constantFrom("[a](src/a.ts)", "[c](#setup)", "[d](#wicks)", "[e][guide]", "[f](src/)");
const line = fc.oneof(
  { arbitrary: words, weight: 4 },
  fc.tuple(words, link).map((each) => each.join(" ")),
);
const lines = fc.array(line, { minLength: 4, maxLength: 12 });
/** `§` becomes the number of its block, so that the lines of one block can be found again. */
const block = fc.oneof(
  lines.map((each) => each.map((text) => `§ ${text}`).join("\n")),
  lines.map((each) => `Parts:\n\n${each.map((text) => `- § ${text}`).join("\n")}`),
  lines.map((each) =>
    each.map((text, index) => `${index + 1}. § ${text}${index === 1 ? "\n\nAn aside.\n" : ""}`).join("\n"),
  ),
  lines.map((each) => `| a | b |\n| - | - |\n${each.map((text) => `| § | ${text} |`).join("\n")}`),
  lines.map((each) => `\`\`\`sh\n# Setup\n${each.map((text) => `§ ${text}`).join("\n")}\n\`\`\``),
  fc.constantFrom(
    "§ Brass tarnishes.[^§]\n\nIt does.\n\n[^§]: § In a year.",
    "Before every answer, count the lamps of `§`.",
    "***",
  ),
);
const title = fc.constantFrom(
  "Wicks",
  "Debugging",
  "Reference",
  "web/",
  "Adding a lamp",
  "Architecture",
  "Rules",
);
const part = fc
  .tuple(fc.integer({ min: 2, max: 3 }), title, fc.array(block, { minLength: 2, maxLength: 4 }))
  .map(([depth, name, blocks]) => [`${"#".repeat(depth)} ${name}`, ...blocks]);
const rarely = (value, otherwise) =>
  fc.oneof({ arbitrary: fc.constant(otherwise), weight: 5 }, fc.constant(value));
const markdown = fc
  .tuple(fc.array(part, { minLength: 4, maxLength: 6 }), rarely("\r\n", "\n"), rarely("\uFEFF", ""))
  .map(([parts, lineEnd, mark]) => {
    const blocks = parts.flat().map((text, index) => text.replaceAll("§", `b${index}b`));
    return `${mark}# Shop\n\n${blocks.join("\n\n")}\n\n## Setup\n\n## Wicks\n\n[guide]: src/a.ts\n`.replaceAll(
      "\n",
      lineEnd,
    );
  });
const repository = fc.record({
  text: markdown,
  header: rarely("<!-- Generated from rules.yaml. Do not edit. -->\n", ""),
  mode: rarely(0o600, 0o644),
  isLink: rarely(true, false),
  ignored: fc.constantFrom(
    "",
    "docs/",
    "debug*",
    "docs/\nagent-docs/",
    "web/*.md",
    "*.md\n!/AGENTS.md",
    "AGENTS.md",
  ),
  ignoreFile: fc.constantFrom(".gitignore", ".git/info/exclude"),
  nested: fc.constantFrom(undefined, "# Web\n", "# Web\n\n~~~sh\nvite\n"),
});

const linter = createLinter({
  extends: [],
  agents: { hermes: { maxChars: CAP } },
  rules: { "truncation/dropped-text": "error", "references/broken-link": "error" },
});

function create(root, { text, header, mode, isLink, ignored, ignoreFile, nested }) {
  execFileSync("git", ["init", "--quiet", "--template=", root]);
  const source = isLink && !isWindows ? "CLAUDE.md" : "AGENTS.md";
  const files = {
    [source]: header ? header + text.replace("\uFEFF", "") : text,
    [ignoreFile]: `${ignored}\n`,
    "src/a.ts": "",
    "web/package.json": "{}",
    "site/a.mdx": "[Wicks](../AGENTS.md#wicks)\n",
    ...(nested && { "web/AGENTS.md": nested }),
  };
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content, { mode: name === source ? mode : 0o644 });
  }
  if (source !== "AGENTS.md") fs.symlinkSync(source, path.join(root, "AGENTS.md"));
  return source;
}

/** The Markdown that a commit would hold. */
function committable(root) {
  const listed = execFileSync("git", ["ls-files", "-z", "--others", "--exclude-standard"], {
    cwd: root,
    encoding: "utf8",
  });
  const names = listed
    .split("\0")
    .filter((name) => name.endsWith(".md") && fs.lstatSync(path.join(root, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(root, name), "utf8")]));
}

/** Applies the unsafe fixes or, where there is only a suggestion, that. */
async function fix(root) {
  const workspace = await openWorkspace(root, { local: true });
  const result = await linter.fix(workspace, { apply: "unsafe" });
  const problem = result.report.problems.find(({ fixes }) => fixes[0]?.safety === "suggestion");
  return problem && result.changes.length === 0
    ? linter.fix(workspace, { apply: { problem, fix: problem.fixes[0] } })
    : result;
}

async function check(root, plan) {
  const source = create(root, plan);
  const before = committable(root);
  const { changes, report } = await fix(root);
  if (changes.length === 0) return false;
  writeChanges(root, changes);
  const after = committable(root);
  const changed = changes.map((change) => change.path);

  expect(plan.header).toBe("");
  expect(report.problems.map(({ message }) => message)).toEqual([]);
  // Git has every changed file, and has had the one that the text came from.
  expect(Object.keys(before)).toContain(source);
  expect(Object.keys(after)).toEqual(expect.arrayContaining(changed));
  expect(lostLines(before, after)).toEqual([]);
  const pages = changed.filter((name) => name !== source && after[name].trim() !== "@AGENTS.md");
  expect(pages.filter((name) => !after[source].includes(`[${name}](${name}`))).toEqual([]);
  const isWider = (name) =>
    !isWindows && (fs.statSync(path.join(root, name)).mode & 0o777 & ~plan.mode) !== 0;
  expect(changed.filter(isWider)).toEqual([]);
  expect(pages.filter((name) => before[name]?.includes("~~~"))).toEqual([]);
  expect(fs.lstatSync(path.join(root, "AGENTS.md")).isSymbolicLink()).toBe(source !== "AGENTS.md");

  // A step of every task stays in sight, unless a person has chosen to move it.
  const steps = after[source].includes("at the start of every task")
    ? []
    : plan.text.match(/Before every answer.*\./g);
  expect((steps ?? []).filter((step) => !after[source].includes(step))).toEqual([]);
  for (const id of new Set(plan.text.match(/\bb\d+b/g)))
    expect(Object.values(after).filter((text) => text.includes(id))).toHaveLength(1);
  expect(after[source]).toMatch(/^#+ Wicks\r?$/m);
  expect(after[source].startsWith("\uFEFF")).toBe(plan.text.startsWith("\uFEFF"));
  expect(after[source]).not.toMatch(plan.text.includes("\r") ? /(?<!\r)\n/ : /\r/);
  return true;
}

test("after a split, git and the agent can reach every line, and nobody else can who could not before", async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "loadlint-split-"));
  for (const name of ["HOME", "USERPROFILE", "HERMES_HOME", "CODEX_HOME", "XDG_CONFIG_HOME"])
    vi.stubEnv(name, path.join(folder, "home"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    fs.rmSync(folder, { recursive: true, force: true });
  });
  let [runs, splits] = [0, 0];
  const property = fc.asyncProperty(repository, async (plan) => {
    if (await check(path.join(folder, String(runs++)), plan)) splits++;
  });
  await fc.assert(property, { seed: 5, numRuns: 24, endOnFailure: true });
  expect(splits).toBeGreaterThan(8);
});
