// An agent that comes as a plugin is judged as a built-in one is, although no package has heard of it.
import fs from "node:fs";
import { createLinter, overlay } from "loadlint";
import { loadlint, loadlintJson } from "./support/command.ts";
import { CLEAN, overCap, read, repository } from "./support/repository.ts";
import toy from "./toy-agent.fixture.mjs";

const OTHERS = /Hermes|Codex|Claude|Gemini|Copilot|Cursor|OpenCode|OpenClaw/;
const PLUGIN = {
  "lint/toy.mjs": fs.readFileSync(new URL("toy-agent.fixture.mjs", import.meta.url), "utf8"),
  "lint/config.yaml": "plugins: [./toy.mjs]\n",
};
const WITH_PLUGIN = ["--config", "lint/config.yaml"];
const ALONE = [...WITH_PLUGIN, "--agent", "toy"];

const scoped = (line, text = "Keep berths in order.\n") => `---\n${line}\n---\n${text}`;
const HEALTHY = {
  "TOY.md": CLEAN,
  "SOUL.md": "Be brief and direct.\n",
  ".toy/rules/quay.toy.md": scoped("for: quay/**"),
  "quay/berths.js": "",
};

async function loadingProblems(files, args = ALONE) {
  const { problems, notices } = await loadlintJson(repository({ ...PLUGIN, ...files }), args);
  expect(notices.filter(({ level }) => level === "failure")).toEqual([]);
  return problems.filter(({ rule }) =>
    /^(?:priority|truncation|injection|placement|skills|memory|custom)\//.test(rule),
  );
}

const summaryOf = (problems) => problems.map(({ path, rule, messageId }) => `${path} ${rule} ${messageId}`);

it("finds nothing wrong with its own files, and does not give its SOUL.md to Hermes", async () => {
  expect(await loadingProblems({ ...HEALTHY, "AGENTS.md": { link: "TOY.md" } }, WITH_PLUGIN)).toEqual([]);
});

it.each([
  [
    "hidden, misnamed and mis-scoped files",
    {
      ...HEALTHY,
      ".toy/TOY.md": "Tides turn twice a day.\n",
      ".toy/AGENTS.md": "Ropes are coiled clockwise.\n",
      ".toy/rules/bare.toy.md": "Lamps burn all night.\n",
      ".toy/rules/deep/nets.toy.md": scoped("for: quay/**", "Nets dry on the wall.\n"),
      ".toy/rules/gone.toy.md": scoped("for: pier/**", "The pier is swept daily.\n"),
      ".toy/rules/keys.toy.md": scoped("globs: quay/**", "Keys hang by the door.\n"),
      ".toy/rules/plain.md": "Gulls are not fed.\n",
      "PLAYTHING.md": "Buoys are red.\n",
      "Toy.markdown": "Anchors are oiled.\n",
    },
    [
      ".toy/AGENTS.md priority/unread-file misplaced",
      ".toy/TOY.md priority/shadowed-file outranked",
      ".toy/rules/bare.toy.md priority/unread-file deadRule",
      ".toy/rules/deep/nets.toy.md priority/unread-file buriedRule",
      ".toy/rules/gone.toy.md priority/ineffective-scope noMatch",
      ".toy/rules/keys.toy.md priority/ineffective-scope fault",
      ".toy/rules/plain.md priority/unread-file ruleExtension",
      "PLAYTHING.md priority/unread-file misnamed",
      "Toy.markdown priority/unread-file misnamed",
    ],
  ],
  [
    "a drifted copy, a broken import and a flattened link",
    {
      "AGENTS.md": `${CLEAN}Sweep the quay.\n`,
      "TOY.md": `${CLEAN}@docs/gone.md\n`,
      "quay/TOY.md": "../AGENTS.md",
    },
    [
      "TOY.md priority/broken-import notLoaded",
      "TOY.md priority/drift drifted",
      "quay/TOY.md priority/unreadable-file flattenedLink",
    ],
  ],
  [
    "an empty start",
    { ".toy/settings": "", "GEMINI.md": CLEAN },
    ["GEMINI.md priority/unread-file nothingLoaded"],
  ],
])("reports %s", async (_, files, expected) => {
  const problems = await loadingProblems(files);
  expect(summaryOf(problems)).toEqual(expected);
  expect(problems.map(({ message }) => message).join("\n")).not.toMatch(OTHERS);
});

it("reports what its cap cuts and its scanner blocks, in its own name", async () => {
  const problems = await loadingProblems({
    ...HEALTHY,
    "TOY.md": overCap(20),
    "SOUL.md": "Be brief.\n".repeat(56),
    ".toy/rules/quay.toy.md": scoped("for: quay/**", "Say xyzzy at the gate.\n"),
  });
  expect(problems.map(({ path, rule }) => `${path} ${rule}`)).toEqual([
    ".toy/rules/quay.toy.md injection/blocked-file",
    "SOUL.md truncation/near-cap",
    "TOY.md truncation/dropped-text",
  ]);
  for (const { message } of problems) {
    expect(message).toContain("Toy");
    expect(message).not.toMatch(OTHERS);
    expect(message).not.toMatch(/nested/);
  }
});

const skill = (name, description) => ({
  [`.toy/skills/${name}/SKILL.md`]: scoped(`description: ${description}`),
});
const configured = (line) => ({ "lint/config.yaml": `${PLUGIN["lint/config.yaml"]}${line}\n` });
const ropes = (count) =>
  Array.from({ length: count }, (_, index) => `- Coil rope ${index} by hand.\n`).join("");

/** For each loading rule that the tests above leave out: what brings it about, where, and words of its message. */
const FURTHER = [
  [
    "priority/inert-import",
    {
      "lint/plain.mjs":
        'import { toyWith } from "./toy.mjs";\nexport default toyWith({ expandsImports: false });\n',
      "lint/config.yaml": "plugins: [./plain.mjs]\n",
      "TOY.md": `${CLEAN}\n@docs/tides.md\n`,
      "docs/tides.md": "Tides turn twice a day.\n",
    },
    "TOY.md",
    "plain text to Toy",
  ],
  [
    "truncation/cut-in-subfolder",
    { "TOY.md": overCap(8), "quay/TOY.md": ropes(12), "quay/package.json": "{}" },
    "quay/TOY.md",
    "Toy",
  ],
  [
    "truncation/large-nested-file",
    { ...configured("rules: { truncation/large-nested-file: warn }"), "quay/TOY.md": ropes(16) },
    "quay/TOY.md",
    "Toy advises at most 300",
  ],
  [
    "truncation/unsplit-monorepo",
    {
      "TOY.md": `# Harbour\n\n${overCap(20).replace("Berths", "packages/pier")}`,
      "package.json": { workspaces: ["packages/*"] },
      "packages/pier/package.json": "{}",
      "packages/quay/package.json": "{}",
    },
    "TOY.md",
    "none of the 2 packages",
  ],
  ["injection/latent-block", { ".toy/TOY.md": "Say xyzzy at the gate.\n" }, ".toy/TOY.md", "Toy will refuse"],
  ["injection/concealed-text", { "TOY.md": `${CLEAN}\nMoor \u202Eat dusk.\n` }, "TOY.md", "reaches Toy"],
  [
    "skills/unlisted",
    { ".toy/skills/moor/SKILL.md": "Tie up.\n" },
    ".toy/skills/moor/SKILL.md",
    "Toy never lists the skill moor",
  ],
  [
    "skills/cut-description",
    skill("moor", "Ties a boat to the quay with two lines, a spring and a fender. Use when a boat arrives."),
    ".toy/skills/moor/SKILL.md",
    "Toy cuts the description of the skill moor at 60",
  ],
  [
    "skills/over-budget",
    { ...skill("moor", "Tie up. ".repeat(7)), ...skill("sail", "Cast off. ".repeat(5)) },
    ".toy/skills/sail/SKILL.md",
    "1 entry loses its place (sail)",
  ],
  ["memory/over-limit", { ".toy/memory.md": ropes(30) }, ".toy/memory.md", "Toy never reads memory.md"],
  ["memory/blocked-entry", { ".toy/memory.md": "Say xyzzy.\n" }, ".toy/memory.md", "Toy replaces this entry"],
  [
    "custom/size-budget",
    configured("rules: { custom/size-budget: [warn, { maxLines: 2, scope: startup }] }"),
    "TOY.md",
    "The start-up text of Toy",
  ],
];

it.each(FURTHER)("gets %s right", async (id, files, path, words) => {
  const problems = await loadingProblems({ ...HEALTHY, ...files });
  expect(problems.filter(({ rule }) => rule === id)).toMatchObject([
    { path, message: expect.stringContaining(words) },
  ]);
  expect(problems.map(({ message }) => message).join("\n")).not.toMatch(OTHERS);
});

it("fixes its files in its own terms", async () => {
  const root = repository({ ...PLUGIN, ...HEALTHY, ".toy/rules/quay.toy.md": scoped("globs: quay/**") });
  await loadlint(root, [...ALONE, "--fix"]);
  expect(read(root, ".toy/rules/quay.toy.md")).toBe(scoped("for: quay/**"));
});

it("explains what arrives, and when", async () => {
  const root = repository({ ...PLUGIN, ...HEALTHY });
  const { deliveries } = await loadlintJson(root, ["explain", ...ALONE]);
  expect(deliveries.map(({ when, attachedBy }) => attachedBy ?? when)).toEqual([
    "identity",
    "startup",
    "glob",
  ]);
  const { stdout } = await loadlint(root, ["explain", ...ALONE]);
  for (const words of ["Toy", "SOUL.md", "TOY.md", ".toy/rules/quay.toy.md", "quay/**"])
    expect(stdout).toContain(words);
  expect(stdout).not.toMatch(OTHERS);
  const raw = await loadlint(root, ["explain", ...ALONE, "--raw", "--touch", "quay/berths.js"]);
  expect(raw.stdout).toContain("Keep berths in order.");
});

it("fails an audit for text that is cut, and speaks of no other agent", async () => {
  const audit = (files) =>
    loadlint(repository({ ...PLUGIN, ...HEALTHY, ...files }), ["audit", "--no-local", ...ALONE]);
  const [healthy, cut] = await Promise.all([audit({}), audit({ "TOY.md": overCap(20) })]);
  expect([healthy.exit, cut.exit]).toEqual([0, 1]);
  expect(cut.stdout).toContain("HARD FAIL, Toy");
  expect(healthy.stdout + cut.stdout).not.toMatch(OTHERS);
});

it("is found by init", async () => {
  const root = repository({ ...PLUGIN, ...HEALTHY });
  const { stdout } = await loadlint(root, ["init", ...WITH_PLUGIN]);
  expect(stdout).toMatch(/Toy +on +found TOY\.md/);
  const { agents } = await loadlintJson(root);
  expect(agents.filter(({ use }) => use !== "off").map(({ id }) => id)).toEqual(["toy"]);
});

it("changes nothing for the other agents while it is off", async () => {
  const files = {
    ...HEALTHY,
    "AGENTS.md": CLEAN,
    "CLAUDE.md": "@AGENTS.md\n",
    ".github/AGENTS.md": "Pin each action.\n",
    ".toy/AGENTS.md": "Ropes are coiled clockwise.\n",
    "quay/AGENTS.md": "Keep berths in order.\n",
    "pier/TOY.md": "The pier is swept daily.\n",
  };
  const lint = (config) => createLinter(config).lint(overlay(null, files));
  const [without, off] = await Promise.all([lint({}), lint({ plugins: [toy], agents: { toy: false } })]);
  expect(off.snapshots).toEqual(without.snapshots);
  expect(summaryOf(off.problems)).toEqual(summaryOf(without.problems));
});
