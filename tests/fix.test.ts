import fs from "node:fs";
import path from "node:path";
import { expectRefusal, loadlint, loadlintJson } from "./support/command.ts";
import {
  BLOCKED,
  contents,
  git,
  gitRepository,
  hasGit,
  isWindows,
  overCap,
  read,
  repository,
} from "./support/repository.ts";

const STRAY = "\uFEFF# Harbour\r\n\r\nMoor at the\u200B north pier.";

it("applies safe fixes, leaves all other bytes, and says what --unsafe would add", async () => {
  const root = repository({ "AGENTS.md": STRAY, "web/AGENTS.md": BLOCKED });
  const { exit, stdout } = await loadlint(root, ["--fix"]);
  expect(contents(root)).toEqual({ "AGENTS.md": STRAY.replace("\u200B", ""), "web/AGENTS.md": BLOCKED });
  expect([exit, stdout]).toEqual([1, expect.stringMatching(/Fixed 1 problem[^]*--unsafe would fix 1 more/)]);
});

it("splits a file over its cap, loses no line, and changes nothing the second time", async () => {
  const root = repository({ "AGENTS.md": overCap() });
  expect((await loadlint(root, ["--fix", "--unsafe"])).exit).toBe(0);
  const after = contents(root);
  const lines = new Set(Object.values(after).join("\n").split("\n"));
  expect(
    overCap()
      .split("\n")
      .filter((line) => !lines.has(line)),
  ).toEqual([]);
  await loadlint(root, ["--fix", "--unsafe"]);
  expect(contents(root)).toEqual(after);
});

it.runIf(hasGit)("prints a patch for --dry-run that gives what --fix would, and writes nothing", async () => {
  const files = { "AGENTS.md": overCap(), "web/AGENTS.md": BLOCKED };
  const [patched, fixed] = [gitRepository(files), repository(files)];
  const { exit, stdout } = await loadlint(patched, ["--fix", "--unsafe", "--dry-run"]);
  expect([exit, contents(patched)]).toEqual([1, expect.objectContaining(files)]);
  fs.writeFileSync(path.join(patched, ".git", "fix.patch"), stdout);
  git(patched, "apply", ".git/fix.patch");
  await loadlint(fixed, ["--fix", "--unsafe"]);
  expect(contents(patched)).toMatchObject(contents(fixed));
});

it("keeps a report for programs parseable", async () => {
  expect((await loadlintJson(repository({ "AGENTS.md": STRAY }), ["--fix"])).problems).toEqual([]);
});

it.skipIf(isWindows)("keeps links and modes", async () => {
  const root = repository({ "rules/main.md": STRAY, "AGENTS.md": { link: "rules/main.md" } });
  fs.chmodSync(path.join(root, "rules/main.md"), 0o750);
  await loadlint(root, ["--fix"]);
  expect(fs.readlinkSync(path.join(root, "AGENTS.md"))).toBe("rules/main.md");
  expect(fs.statSync(path.join(root, "rules/main.md")).mode & 0o777).toBe(0o750);
  expect(read(root, "rules/main.md")).not.toContain("\u200B");
});

it("writes nothing if one file is read-only", async () => {
  const files = { "AGENTS.md": STRAY, "web/AGENTS.md": STRAY };
  const root = repository(files);
  fs.chmodSync(path.join(root, "web/AGENTS.md"), 0o444);
  expectRefusal(await loadlint(root, ["--fix"]), "web/AGENTS.md is read-only");
  expect(contents(root)).toEqual(files);
});

describe("--interactive", () => {
  const files = {
    "AGENTS.md": "# Harbour\n\nLast updated: 2026-03-04\n\nMoor at the north pier.\n",
    "web/AGENTS.md": BLOCKED,
  };

  it("asks about hard fails first, again after a bad answer, and writes only what is accepted", async () => {
    const root = repository(files);
    const { stdout } = await loadlint(root, ["--fix", "--interactive"], { input: "perhaps\nyes\nn\n" });
    expect(stdout).toMatch(
      /blocked-file[^]*^-Check in with[^]*Apply this fix[^]*volatile-line[^]*Fixed 1 problem/m,
    );
    expect(read(root, "AGENTS.md")).toBe(files["AGENTS.md"]);
    expect(read(root, "web/AGENTS.md")).not.toContain("Check in with");
  });

  it("takes the end of input for quit", async () => {
    const root = repository(files);
    expect((await loadlint(root, ["--fix", "--interactive"])).exit).toBe(1);
    expect(contents(root)).toEqual(files);
  });
});

it.each([
  [200, true],
  [201, false],
])("offers a split where %i files share a cap: %s", async (count, isOffered) => {
  const rule = (index) => [
    `.cursor/rules/r${index}.mdc`,
    `Berth ${index} has a crane of its own.\n`.repeat(5),
  ];
  const root = repository(Object.fromEntries(Array.from({ length: count }, (_, index) => rule(index))));
  const { problems } = await loadlintJson(root);
  const cut = problems.find(({ rule: id }) => id === "truncation/dropped-text");
  expect(cut.fixes.length > 0).toBe(isOffered);
});
