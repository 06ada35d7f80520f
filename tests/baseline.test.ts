import { expectRefusal, loadlint, problemsIn } from "./support/command.ts";
import { BLOCKED, overCap, read, repository, write } from "./support/repository.ts";

const FILE = "loadlint-baseline.json";

async function accepted(files) {
  const root = repository(files);
  expect((await loadlint(root, ["--update-baseline"])).exit).toBe(0);
  return root;
}

it("opens format 1 as it was first written", async () => {
  const problems = [
    {
      path: "AGENTS.md",
      rule: "lints/vague-term",
      identity: "Tune the retry delay appropriately.",
      count: 2,
    },
  ];
  const text = "Tune the retry delay appropriately.\n\n".repeat(2);
  const root = repository({ "AGENTS.md": text, [FILE]: { version: 1, problems } });
  expect(await problemsIn(root)).not.toContainEqual(expect.stringContaining("vague-term"));
});

it("is sorted and stable, and survives moved lines and other line ends", async () => {
  const root = await accepted({ "web/AGENTS.md": "Check in with Kim.\n", "AGENTS.md": BLOCKED });
  const written = read(root, FILE);
  expect(JSON.parse(written).problems.map(({ path }) => path)).toEqual(["AGENTS.md", "web/AGENTS.md"]);
  write(root, { "AGENTS.md": `\uFEFF# Title\n\n${BLOCKED}`.replaceAll("\n", "\r\n") });
  expect(await loadlint(root)).toMatchObject({ exit: 0, stderr: "" });
  await loadlint(root, ["--update-baseline"]);
  expect(read(root, FILE)).toBe(written);
});

it("lets no new problem take the place of a repaired one", async () => {
  const root = await accepted({ "AGENTS.md": BLOCKED });
  write(root, { "AGENTS.md": "# Harbour\n\nCheck in with the night watch.\n" });
  expect(await loadlint(root)).toMatchObject({
    exit: 1,
    stderr: expect.stringMatching(/1 entry for problems that are gone.*Fix it first/),
  });
});

it("lets no new credential take the place of an accepted one, and holds neither", async () => {
  const [old, fresh] = ["q7Zk2Mw9Xb4Tn8Rd5Hc", "Lp3Vy6Gs1Jf8Ne4Ua7B"].map((part) =>
    part.repeat(2).slice(0, 36),
  );
  const holding = (secret) => ({ "AGENTS.md": `# Harbour\n\nThe token is ghp_${secret} here.\n` });
  const root = await accepted(holding(old));
  expect(read(root, FILE)).not.toContain(old.slice(0, 4));
  expect(await problemsIn(root)).toEqual([]);
  expect(await problemsIn(write(root, holding(fresh)))).toEqual(["AGENTS.md:3 injection/exposed-credential"]);
});

it("lets a file over its cap shrink, and not grow", async () => {
  const root = await accepted({ "AGENTS.md": overCap(600) });
  expect((await loadlint(write(root, { "AGENTS.md": overCap(590) }))).exit).toBe(0);
  expect(await loadlint(write(root, { "AGENTS.md": overCap(601) }))).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining("has grown"),
  });
});

it("keeps the entries of files outside the paths named", async () => {
  const root = await accepted({ "web/AGENTS.md": BLOCKED, "api/AGENTS.md": BLOCKED });
  await loadlint(write(root, { "web/AGENTS.md": "Use the grid.\n" }), ["--update-baseline", "web"]);
  expect(JSON.parse(read(root, FILE)).problems.map(({ path }) => path)).toEqual(["api/AGENTS.md"]);
});

it.each([
  ["<<<<<<< HEAD\n", "not valid JSON"],
  ["", '"version"'],
  ['{ "version": 2, "entries": [] }', "Update loadlint"],
  ['{ "version": 1, "problems": [{ "path": "AGENTS.md" }] }', "problems[0].rule"],
])("refuses the baseline %j", async (text, word) => {
  expectRefusal(await loadlint(repository({ "AGENTS.md": BLOCKED, [FILE]: text })), FILE, word);
});

it.each([
  ["AGENTS.md", "Edit `src/berths.ts` and `src/cranes.ts`.\n", "references/missing-path"],
  ["CLAUDE.md", "Read @src/berths.ts and @src/cranes.ts first.\n", "priority/broken-import"],
])("tells apart two problems on one line of %s", async (name, text, rule) => {
  const files = { [name]: text, "src/berths.ts": "" };
  const earlier = await accepted(files);
  const root = repository({ [name]: text, "src/cranes.ts": "", [FILE]: read(earlier, FILE) });
  expect(await problemsIn(root)).toContain(`${name}:1 ${rule}`);
});

it("keeps accepting a missing path when its line is reworded", async () => {
  const root = await accepted({ "AGENTS.md": "Edit `src/cranes.ts`.\n", "src/berths.ts": "" });
  write(root, { "AGENTS.md": "Cranes are in `src/cranes.ts`.\n" });
  expect(await loadlint(root, ["--max-warnings", "0"])).toMatchObject({ exit: 0, stderr: "" });
});

it("keeps the entries of agents and rules that flags leave out, and drops those that are repaired", async () => {
  const root = await accepted({ "AGENTS.md": `${BLOCKED}\nEdit \`src/cranes.ts\`.\n`, "src/berths.ts": "" });
  const rules = () => JSON.parse(read(root, FILE)).problems.map(({ rule }) => rule);
  const written = read(root, FILE);
  await loadlint(root, ["--update-baseline", "--agent", "codex"]);
  await loadlint(root, ["--update-baseline", "--rule", "injection/blocked-file=off"]);
  expect(read(root, FILE)).toBe(written);
  await loadlint(write(root, { "src/cranes.ts": "" }), ["--update-baseline", "--agent", "codex"]);
  expect(rules()).toEqual(["injection/blocked-file"]);
});

it("does not accept another agent's new problem with --agent", async () => {
  const root = await accepted({ "AGENTS.md": overCap(600) });
  await loadlint(write(root, { "AGENTS.md": overCap(601) }), ["--update-baseline", "--agent", "codex"]);
  expect((await loadlint(root)).exit).toBe(1);
  expect((await loadlint(write(root, { "AGENTS.md": overCap(600) }))).exit).toBe(0);
});
