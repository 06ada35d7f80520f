import fc from "fast-check";
import { loaderOf, named, withFrontMatter } from "../../shared/load.fixture.ts";
import plugin from "./index.ts";
import { NAMES } from "./meta.ts";
import { planFor, sizeOfPlan } from "./plan.ts";

const load = loaderOf(plugin);
const prose = (size) => "Keep things tidy.\n".repeat(size).slice(0, size - 1) + ".";
const lostOf = ({ deliveries }, text) =>
  deliveries[0].pieces
    .flatMap(({ fate, source }) => (fate === "dropped" ? text.slice(...source.range) : []))
    .join("|");

it("stands a placeholder in for a missing file, and refuses a link", async () => {
  const { text, outcomeOf } = await load({
    "AGENTS.md": { link: "CLAUDE.md" },
    "CLAUDE.md": "Rules",
    "SOUL.md": "Calm\r\n\r\n\r\nKind\n\n\n\nBrief\n",
  });
  expect(text).toBe(
    "## /repo/AGENTS.md\n[UNREADABLE: symlink path component not allowed]\n## /repo/SOUL.md\nCalm\n\n\nKind\n\nBrief\n## /repo/IDENTITY.md\n[MISSING] Expected at: /repo/IDENTITY.md",
  );
  expect(outcomeOf("AGENTS.md")).toMatchObject({
    status: "unreadable",
    cause: { remedy: expect.stringContaining("CLAUDE.md") },
  });
});

it.each([
  [{ session: "subagent" }, NAMES.slice(0, 1)],
  [{ session: "scheduled" }, NAMES.slice(0, 4)],
  [{ session: "group", setupComplete: true }, NAMES.slice(0, 4)],
])("sends fewer files with %j", async (options, startup) => {
  expect((await load(named(...NAMES), { options })).startup).toEqual(startup);
});

it("cuts one character too many as it was recorded to", async () => {
  const { text } = await load({ "AGENTS.md": prose(20_001), "SOUL.md": prose(20_001) });
  expect(text).toContain("kept 9000+policy 0+3000 chars of 20001");
  expect(text).toContain("kept 14920+4973 chars of 20001");
});

it("counts as lost only the lines that the digest does not save", async () => {
  const middle = [
    "Gone.",
    "Lead  in:",
    "-\tan item",
    "```",
    "You must.",
    "Always lint.",
    "",
    `# ${"x".repeat(240)}end`,
  ].join("\n");
  const text = `- first\n${prose(890)}\n\n${middle}\n\n${prose(1_500)}`;
  const snapshot = await load({ "AGENTS.md": text }, { options: { maxChars: 2_000 } });
  expect(snapshot.text).toContain(
    `]\n- first\nLead in:\n- an item\nYou must.\n# ${"x".repeat(237)}…\n…(truncated`,
  );
  expect(lostOf(snapshot, text)).toMatch(/^Gone\.\n\|\n```\n\|\nAlways lint\.\n\n\|xxxend\n\nKeep/);
});

it("blames the total for a file that would fit alone", async () => {
  const files = { "AGENTS.md": prose(900), "SOUL.md": prose(900), "IDENTITY.md": "Ember" };
  const { outcomeOf } = await load(files, { options: { totalMaxChars: 1_500 } });
  expect(outcomeOf("SOUL.md")).toMatchObject({
    status: "truncated",
    cause: { budget: { code: "total", used: 1_864 } },
  });
  expect(outcomeOf("IDENTITY.md")).toMatchObject({ status: "skipped", cause: { code: "budget-spent" } });
  expect(
    (await load(files, { options: { totalMaxChars: 1_864 } })).files.map(({ status }) => status),
  ).toEqual(Array(3).fill("loaded"));
});

it("takes its limits from the user's config, which cannot lift that of USER.md", async () => {
  const config =
    "{ agents: { defaults: { bootstrapMaxChars: 500 }, entries: { big: { bootstrapMaxChars: 30000 } } } }";
  const limits = async (options) => {
    const { deliveries } = await load(named("AGENTS.md", "USER.md"), {
      home: { ".openclaw/openclaw.json": config },
      options,
    });
    return deliveries[0].budgets.map(({ limit }) => limit);
  };
  expect(await limits({})).toEqual([500, 500, 60_000]);
  expect(await limits({ agentId: "big" })).toEqual([30_000, 4_000, 60_000]);
});

it("sends what it planned, within the limit and with no character split", async () => {
  const words = ["- item", "never", "prose", " ", "  ", "\t", "\n", "😀", "```", "# ", "y ".repeat(130)];
  const texts = fc
    .array(fc.constantFrom(...words), { minLength: 60, maxLength: 200 })
    .map((parts) => `${parts.join("").replace(/\n+/g, "\n")}.`);
  const property = fc.asyncProperty(
    texts,
    fc.constantFrom("AGENTS.md", "SOUL.md"),
    fc.integer({ min: 100, max: 1_500 }),
    async (text, name, maxChars) => {
      fc.pre(text.length > maxChars);
      const plan = planFor(name, text, maxChars);
      const planned =
        text.slice(0, plan.middle[0]) +
        plan.parts.map((part) => part.text ?? part).join("") +
        text.slice(plan.middle[1]);
      const sent = (await load({ [name]: text }, { options: { maxChars } })).text;
      expect(sent).toContain(planned.replace(/\n{3,}/g, "\n\n"));
      expect(sent.isWellFormed()).toBe(true);
      // The markers around a digest do not shrink.
      expect(sizeOfPlan(text, plan)).toBeLessThanOrEqual(Math.max(maxChars, name === "AGENTS.md" ? 160 : 0));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

it("judges a skill's needs only when the machine is read", async () => {
  const needing = (program) =>
    withFrontMatter(`description: Ships.\nmetadata: { openclaw: { requires: { bins: [${program}] } } }`);
  const files = {
    "skills/a/SKILL.md": needing("here"),
    "skills/b/SKILL.md": needing("absent"),
    "skills/c": { link: "../c" },
    "c/SKILL.md": needing("here"),
  };
  expect((await load(files)).skills).toEqual({ a: "listed", b: "listed", c: "unlisted" });
  const local = await load(files, { home: { "bin/here": "" }, env: { PATH: "/home/user/bin" } });
  expect(local.skills).toMatchObject({ a: "listed", b: "hidden" });
});

it("shortens descriptions to 220 characters, three dots included", async () => {
  const written = ["a".repeat(20_000), "b".repeat(220), `${"c".repeat(216)} and more`];
  const { layers } = await load(
    Object.fromEntries(
      written.map((text) => [`skills/${text[0]}/SKILL.md`, withFrontMatter(`description: ${text}`)]),
    ),
  );
  expect(layers[0].text.match(/(?<=<description>).*(?=<)/g)).toEqual([
    `${"a".repeat(217)}...`,
    "b".repeat(220),
    `${"c".repeat(216)}...`,
  ]);
});
