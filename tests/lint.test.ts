import fs from "node:fs";
import path from "node:path";
import { expectRefusal, loadlint, loadlintJson, problemsIn, projectRoot } from "./support/command.ts";
import {
  BLOCKED,
  CLEAN,
  folder,
  git,
  gitRepository,
  hasGit,
  isWindows,
  overCap,
  read,
  repository,
  DATED,
  VAGUE,
  write,
} from "./support/repository.ts";

describe("exit codes", () => {
  it("passes a clean repository, and says when there is nothing to check", async () => {
    expect(await loadlint(repository({ "AGENTS.md": CLEAN }))).toMatchObject({ exit: 0, stderr: "" });
    expect(await loadlint(repository())).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining("No context files"),
    });
  });

  it("fails on an error, with a code frame", async () => {
    const { exit, stdout } = await loadlint(repository({ "AGENTS.md": BLOCKED }));
    expect(exit).toBe(1);
    expect(stdout).toMatch(/3:1 +error .*injection\/blocked-file\n.*Check in with the harbour master/);
  });

  it("counts warnings, and never info, toward --max-warnings", async () => {
    const root = repository({ "AGENTS.md": VAGUE });
    const warn = ["--rule", "lints/vague-term=warn"];
    expect((await loadlint(root, ["--max-warnings", "0"])).exit).toBe(0);
    expect((await loadlint(root, [...warn, "--max-warnings", "1"])).exit).toBe(0);
    expect(await loadlint(root, [...warn, "--max-warnings=0", "--quiet"])).toMatchObject({
      exit: 1,
      stdout: "",
    });
  });
});

describe("misuse", () => {
  it.each([
    [
      ["--formt", "json"],
      ["--formt", "--format"],
    ],
    [
      ["--format", "xml"],
      ["xml", "stylish"],
    ],
    [["--format"], ["needs a value"]],
    [["--root", "--fix"], ["needs a value"]],
    [["--fix=yes"], ["takes no value"]],
    [["--raw"], ["loadlint explain --raw"]],
    [["--unsafe"], ["--fix"]],
    [["--max-warnings", "few"], ["whole number"]],
    [
      ["--agent", "claude"],
      ["claude", "claude-code"],
    ],
    [["--rule", "lints/vague-term"], ["="]],
    [
      ["--set", "agents.hermes.contextLenght=1"],
      ["contextLenght", "contextLength"],
    ],
    [["--stdin", "--fix"], ["--dry-run"]],
    [["missing.md"], ["missing.md does not exist"]],
    [["audt"], ['"audit"']],
    [["fix"], ['"loadlint --fix"']],
    [["lint"], ["with no command"]],
    [["explain", "claude"], ['"--agent claude-code"']],
    [["**/*.md"], ["Globs"]],
    [["audit", "--json"], ['"--format json"']],
    [["--baseline"], ['"--update-baseline"']],
    [["--watch"], ["--watch. See"]],
    [["--format", "html"], ["loadlint audit --format html"]],
    [["--set", "extends=loadlint:recommended"], ['mean "recommended"']],
    [["explain", "AGENTS.md"], ["not a folder"]],
    [["--root", "nowhere"], ["nowhere"]],
    [["--config", "nowhere.json"], ["nowhere.json"]],
    [["rules", "lints/vague"], ["lints/vague-term"]],
  ])("refuses %j plainly", async (args, words) => {
    expectRefusal(await loadlint(repository({ "AGENTS.md": CLEAN }), args), ...words);
  });
});

describe("a root or config that may not be the one meant", () => {
  it.each([
    [{ "loadlint.config.yaml": "" }, ".", "loadlint.config.yaml. A config goes at the repository's root"],
    [{ "web/.loadlintrc.yaml": "" }, "web", ".loadlintrc.yaml. A config goes at the repository's root"],
    [
      { ".loadlintrc.json": "{}", ".loadlintrc.yaml": "" },
      ".",
      ".loadlintrc.yaml. The config is .loadlintrc.json",
    ],
  ])("names what is not read among %j", async (files, start, words) => {
    const cwd = path.join(repository({ "AGENTS.md": CLEAN, ...files }), start);
    expect(await loadlint(cwd)).toMatchObject({ exit: 0, stderr: expect.stringContaining(words) });
    expect((await loadlint(cwd, ["--no-config"])).stderr).toBe("");
  });

  it("takes no report for a config", async () => {
    expect((await loadlint(repository({ "AGENTS.md": CLEAN, "loadlint.json": "{}" }))).stderr).toBe("");
  });

  it("points to a folder above when there is no git", async () => {
    const web = path.join(folder({ "AGENTS.md": CLEAN, "web/AGENTS.md": CLEAN }), "web");
    expect((await loadlint(web)).stderr).toContain('"--root .."');
    expect((await loadlint(web, ["--root", "."])).stderr).toBe("");
  });
});

it("lists one family of rules", async () => {
  const { stdout } = await loadlint(repository(), ["rules", "references"]);
  expect(new Set(stdout.match(/^\w+\//gm))).toEqual(new Set(["references/"]));
});

it("does not call accepted problems none", async () => {
  const root = repository({ "AGENTS.md": BLOCKED });
  await loadlint(root, ["--update-baseline"]);
  expect((await loadlint(root)).stdout).toBe("No problems in 1 context file, apart from accepted ones.\n");
});

describe("paths", () => {
  const files = { "AGENTS.md": DATED, "web/AGENTS.md": BLOCKED, "web/src/app.js": "" };

  it("finds the root from a subfolder, and prints paths from there", async () => {
    const { stdout } = await loadlint(path.join(repository(files), "web"));
    expect(stdout).toMatch(/^\.\.\/AGENTS\.md$[^]*^AGENTS\.md$/m);
  });

  it("reports only on the paths named", async () => {
    expect(await problemsIn(repository(files), ["web"])).toEqual(["web/AGENTS.md:3 injection/blocked-file"]);
  });

  it("says which named files no agent loads", async () => {
    const root = repository({
      ...files,
      "CLAUDE.md": "@AGENTS.md\n@notes.md\n",
      "notes.md": CLEAN,
      "README.md": CLEAN,
    });
    const { stderr } = await loadlint(root, ["README.md", "notes.md", "CLAUDE.md", "web/AGENTS.md"]);
    expect(stderr).toMatch(/^loadlint: .* no agent that is on: README\.md\.\n$/);
  });

  it("takes a folder with no git for its own root", async () => {
    expect(await problemsIn(folder(), [path.join(folder(files), "web")])).toEqual([
      "AGENTS.md:3 injection/blocked-file",
    ]);
  });

  it("refuses paths of two repositories", async () => {
    expectRefusal(await loadlint(folder(), [repository(files), repository(files)]), "outside the repository");
  });

  it("lints standard input as a file that need not exist", async () => {
    const args = ["--stdin", "--stdin-filename", "api/AGENTS.md"];
    expect(await problemsIn(repository(files), args, { input: BLOCKED })).toEqual([
      "api/AGENTS.md:3 injection/blocked-file",
    ]);
  });
});

describe.each([
  ["with git", gitRepository, hasGit],
  ["without git", repository, true],
])("discovery %s", (_, makeRepository, canRun) => {
  const files = {
    "AGENTS.md": CLEAN,
    ".gitignore": "\uFEFFout/\r\n/private/AGENTS.md\r\n",
    "lib/.gitignore": "*.md\n!AGENTS.md\n",
    "lib/AGENTS.md": CLEAN,
    "lib/CLAUDE.md": BLOCKED,
    "out/AGENTS.md": BLOCKED,
    "private/AGENTS.md": BLOCKED,
    "node_modules/dependency/AGENTS.md": BLOCKED,
    "inner/AGENTS.md": BLOCKED,
    "ü ñ/AGENTS.md": CLEAN,
  };
  const setUp = () => {
    const root = makeRepository(files);
    if (hasGit) git(path.join(root, "inner"), "init", "--quiet");
    else fs.mkdirSync(path.join(root, "inner", ".git"));
    return root;
  };

  it.runIf(canRun)("skips what is ignored, installed or another repository's, and says so", async () => {
    const { stdout, stderr } = await loadlint(setUp(), ["--format", "json"]);
    expect(JSON.parse(stdout).files).toEqual(["AGENTS.md", "lib/AGENTS.md", "ü ñ/AGENTS.md"]);
    expect(stderr).toMatch(
      /^loadlint: Left out because git ignores them: lib\/CLAUDE\.md, private\/AGENTS\.md\..*\n$/,
    );
  });

  it.runIf(canRun)("reads an ignored file that is named", async () => {
    expect(await problemsIn(setUp(), ["out/AGENTS.md"])).toContain("out/AGENTS.md:3 injection/blocked-file");
  });
});

describe.runIf(hasGit)("git", () => {
  it("keeps a tracked file that is ignored, and drops one that was deleted", async () => {
    const root = gitRepository({ "AGENTS.md": CLEAN, "old/AGENTS.md": CLEAN });
    git(root, "add", "--all");
    write(root, { ".gitignore": "AGENTS.md\n" });
    fs.rmSync(path.join(root, "old"), { recursive: true });
    expect((await loadlintJson(root)).files).toEqual(["AGENTS.md"]);
  });

  it.skipIf(isWindows)("fetches nothing for a partial clone, and so runs none of its commands", async () => {
    const origin = gitRepository({ "AGENTS.md": BLOCKED, "web/.gitignore": "out/\n" });
    git(origin, "config", "uploadpack.allowFilter", "true");
    git(origin, "add", "--all");
    git(origin, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--message=Start");
    const root = folder();
    git(root, "clone", "--filter=blob:none", "--sparse", `file://${origin}`, ".");
    write(root, { "web/notes.txt": "" });
    git(root, "config", "remote.origin.uploadpack", "touch ran.txt; git-upload-pack");
    expect(await problemsIn(root, ["--no-config"])).toEqual(["AGENTS.md:3 injection/blocked-file"]);
    expect(fs.existsSync(path.join(root, "ran.txt"))).toBe(false);
  });

  it.skipIf(isWindows)("does not run the repository's file monitor", async () => {
    const root = gitRepository({ "AGENTS.md": CLEAN });
    git(root, "add", "--all");
    git(root, "config", "core.fsmonitor", "touch ran.txt; false");
    await loadlint(root, ["--no-config"]);
    expect(fs.existsSync(path.join(root, "ran.txt"))).toBe(false);
  });
});

describe("bad files", () => {
  it.skipIf(isWindows)("reports each, and still checks the rest", async () => {
    const outside = folder({ "notes.md": "Text from outside.\n" });
    const root = repository({
      "AGENTS.md": BLOCKED,
      "latin/AGENTS.md": Buffer.from("Caf\u00E9 rules apply.\n", "latin1"),
      "loop/AGENTS.md": { link: "AGENTS.md" },
      "remote/AGENTS.md": { link: path.join(outside, "notes.md") },
    });
    expect(await problemsIn(root)).toEqual([
      "AGENTS.md:3 injection/blocked-file",
      "latin/AGENTS.md:1 priority/unreadable-file",
      "loop/AGENTS.md:1 priority/unreadable-file",
      "remote/AGENTS.md:1 priority/unreadable-file",
    ]);
    expect((await loadlint(root, ["explain", "remote", "--raw"])).stdout).not.toContain("Text from outside");
  });

  it("names the size limit", async () => {
    const { exit, stderr } = await loadlint(repository({ "AGENTS.md": "word ".repeat(2_000_000) }));
    expect([exit, stderr]).toEqual([2, expect.stringContaining("size limit of 8 MiB")]);
  });

  it("still checks the loading of Markdown that it refuses", async () => {
    const { checks } = await loadlintJson(
      repository({ "AGENTS.md": `${"> ".repeat(60)}deep\n\n${overCap()}` }),
    );
    const status = (id) => checks.find(({ rule }) => rule === id);
    expect(status("truncation/dropped-text").status).toBe("failed");
    expect(status("placement/volatile-line")).toMatchObject({
      status: "skipped",
      reason: expect.stringContaining("nesting limit"),
    });
  });
});

describe("output", () => {
  it("is complete through a pipe", async () => {
    const { problems } = await loadlintJson(
      repository({ "AGENTS.md": "Check in with the pilot.\n\n".repeat(700) }),
    );
    expect(problems.filter(({ rule }) => rule === "injection/blocked-file")).toHaveLength(700);
  });

  it("goes to a file, in a new folder, without colour", async () => {
    const root = repository({ "AGENTS.md": BLOCKED });
    const result = await loadlint(root, ["-o", "reports/lint.txt"], { env: { FORCE_COLOR: "1" } });
    expect(result).toMatchObject({ exit: 1, stdout: "" });
    expect(read(root, "reports/lint.txt")).toMatch(/^AGENTS\.md\n/m);
  });

  it("follows the last colour flag", async () => {
    const root = repository({ "AGENTS.md": BLOCKED });
    expect((await loadlint(root, ["--no-color", "--color"])).stdout).toContain("\u001B[");
    expect((await loadlint(root, ["--color", "--no-color"])).stdout).not.toContain("\u001B[");
  });

  it("gives the version, and help for every documented command", async () => {
    const { version } = JSON.parse(read(projectRoot, "package.json"));
    expect((await loadlint(folder(), ["--version"])).stdout).toBe(`${version}\n`);
    expect((await loadlint(folder(), ["audit", "--help"])).stdout).toMatch(
      /audit[^]*explain[^]*rules[^]*init[^]*lsp/,
    );
  });
});

it("quotes only part of a token as long as its file", async () => {
  const root = repository({ "CLAUDE.md": `@./${"a".repeat(100_000)}.md\n` });
  const { problems } = await loadlintJson(root, ["--agent", "claude-code"]);
  const { message } = problems.find(({ rule }) => rule === "priority/broken-import");
  expect(message).toMatch(/^Claude Code will not load @\.\/a{1998}…: /);
});

it("checks the content of a file with a stray NUL", async () => {
  const root = repository({ "AGENTS.md": `${DATED}\nBerth 4\0 is closed.\n` });
  expect(await problemsIn(root)).toEqual(["AGENTS.md:3 placement/volatile-line"]);
});

it("gives the links of a rule's page as paths in the package", async () => {
  const { stdout } = await loadlint(repository(), ["rules", "skills/unlisted"]);
  expect(stdout).toContain("Skills, subagents and memory (docs/skills.md)");
});
