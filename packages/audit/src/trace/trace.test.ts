import { resolveConfig, Service } from "@loadlint/node/host";
import fc from "fast-check";
import { overlay } from "loadlint";
import { BLOCKED, filler, LONG } from "../audit.fixture.ts";
import { formatTrace } from "./format.ts";
import { trace } from "./trace.ts";

const config = await resolveConfig({ root: ".", file: false });
const open = (files) => Service.open(".", { config, workspace: overlay(null, files) });
const ask = async (files, question) => trace(await open(files), question);
const skill = (description) => `---\nname: moor\ndescription: ${description}\n---\n\nTie the bow first.\n`;
const MOOR = ".claude/skills/moor/SKILL.md";
const BY_NAME_ONLY = { fate: "on-demand", why: expect.stringContaining("someone names") };

test.each([
  ["hermes", { "AGENTS.md": LONG }, 3, { fate: "received" }],
  ["hermes", { "AGENTS.md": LONG }, 2, { fate: "received" }],
  ["hermes", { "AGENTS.md": LONG }, 300, { fate: "dropped", remedy: expect.stringContaining("5,032") }],
  ["hermes", { "AGENTS.md": LONG }, 282, { fate: "dropped", partly: true }],
  ["hermes", { "AGENTS.md": `\uFEFF${LONG.replaceAll("\n", "\r\n")}` }, 1, { fate: "received" }],
  [
    "hermes",
    { "AGENTS.md": BLOCKED },
    1,
    { fate: "blocked", remedy: expect.stringContaining("AGENTS.md:3") },
  ],
  [
    "hermes",
    { "CLAUDE.md": "Paint.\n", "AGENTS.md": "Weigh.\n" },
    1,
    { fate: "shadowed", remedy: "Move the text to AGENTS.md." },
  ],
  ["hermes", { "CLAUDE.md": { link: "AGENTS.md" }, "AGENTS.md": "Weigh.\n" }, 1, { fate: "received" }],
  [
    "hermes",
    { "web/AGENTS.md": "Paint.\n" },
    1,
    { fate: "on-demand", why: "it arrives after a read in web" },
  ],
  [
    "codex",
    { "NOTES.md": "Paint.\n", "AGENTS.md": "Weigh.\n" },
    1,
    { fate: "unread", remedy: "Move the text to AGENTS.md." },
  ],
  [
    "codex",
    { "NOTES.md": "Weigh.\n", "AGENTS.md": "Weigh.\n" },
    1,
    { remedy: expect.stringContaining("same words") },
  ],
  ["claude-code", { "CLAUDE.md": "<!-- Paint. -->\n\nWeigh.\n" }, 1, { fate: "stripped" }],
  ["claude-code", { "notes.md": "Paint.\n", "CLAUDE.md": "@notes.md\n" }, 1, { fate: "received" }],
  ["claude-code", { [MOOR]: skill("Moors a <ship>.") }, 3, { fate: "received", why: "at startup" }],
  ["claude-code", { [MOOR]: skill("Moors a ship.") }, 6, { fate: "on-demand" }],
  ["claude-code", { [MOOR]: skill("Moors. ".repeat(300)) }, 3, { fate: "dropped", partly: true }],
  ["claude-code", { ".claude/skills/quay/moor/SKILL.md": skill("Moors.") }, 6, { fate: "unread" }],
  ["claude-code", { [MOOR]: skill("Moors.\ndisable-model-invocation: true") }, 7, BY_NAME_ONLY],
  [
    "codex",
    {
      ".agents/skills/moor/SKILL.md": skill("Moors."),
      ".agents/skills/moor/agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n",
      "AGENTS.md": "Weigh.\n",
    },
    6,
    BY_NAME_ONLY,
  ],
  ["copilot", { ".github/copilot-instructions.md": "<b>&\n" }, 1, { fate: "received" }],
  [
    "cursor",
    { ".cursor/rules/a.mdc": "---\nglobs: *.ts\n---\nPaint.\n" },
    4,
    { fate: "on-demand", why: expect.stringContaining("*.ts") },
  ],
])("%s, case %#", async (agent, files, line, expected) => {
  const { fates } = await ask(files, { at: { path: Object.keys(files)[0], line } });
  expect(fates.find((fate) => fate.agent === agent)).toMatchObject(expected);
});

test("finds words across a line break, and answers for each agent by the copy that fares best", async () => {
  const files = {
    "AGENTS.md": "Paint the\r\n  cranes (red).\n",
    "CLAUDE.md": "# Dock\npaint the cranes (red).\n",
  };
  const { fates } = await ask(files, { find: "paint the cranes (red)" });
  expect(fates.map(({ fate, path, line }) => `${fate} ${path}:${line}`)).toEqual([
    "received AGENTS.md:1",
    "received AGENTS.md:1",
    "received CLAUDE.md:2",
  ]);
});

test("finds words in a file that no agent knows, and says when there are none", async () => {
  const files = { "AGENTS.md": "Weigh.\n", "docs/style.md": "Paint.\n" };
  expect((await ask(files, { find: "Paint" })).fates[0]).toMatchObject({
    fate: "unread",
    path: "docs/style.md",
  });
  expect(formatTrace(await ask(files, { find: "Moor" }), { color: false })).toContain("in no context file");
});

test("masks a credential on the line", async () => {
  const token = ["ghp", "k3Jq9Zr7Tb2Vx8Lm4Nc6Hd1Fs5Gw0Py7Ue3A"].join("_");
  const result = await ask({ "AGENTS.md": `Use ${token}.\n` }, { at: { path: "AGENTS.md", line: 1 } });
  expect(JSON.stringify(result)).not.toContain(token.slice(-24));
});

test("a line is received exactly when the agent's text holds it", async () => {
  const lines = Array.from({ length: 900 }, (_, bay) => `Bay ${bay} ${filler(1).slice(2, 20 + (bay % 30))}!`);
  const service = await open({ "AGENTS.md": lines.join("\r\n") });
  for (const index of fc.sample(fc.nat(899), { seed: 17, numRuns: 15 })) {
    for (const { agent, fate } of (await trace(service, { at: { path: "AGENTS.md", line: index + 1 } }))
      .fates) {
      const [{ text }] = (await service.explain({ agent })).deliveries;
      expect(fate).toBe(text.includes(lines[index]) ? "received" : "dropped");
    }
  }
});

test("finds words as they read without their markup", async () => {
  const { fates } = await ask(
    { "AGENTS.md": "Run `npm run build` **first**.\n" },
    { find: "run npm run build first" },
  );
  expect(fates[0].fate).toBe("received");
});
