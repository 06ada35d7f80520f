// Installs the packed loadlint and the example plugin as a user would, with no network.
import { exec } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { inRoot } from "../scripts/project.mjs";
import { cleanEnv } from "./support/command.ts";
import { BLOCKED, newFolder, read, write } from "./support/repository.ts";

const scratch = newFolder();
const plugin = path.join(scratch, "plugin");
const project = path.join(scratch, "project");
const installed = path.join(project, "node_modules", "loadlint");
const manifest = JSON.parse(read(inRoot(), "package.json"));

const env = cleanEnv({
  HOME: scratch,
  USERPROFILE: scratch,
  PATH: [path.join(project, "node_modules", ".bin"), process.env.PATH].join(path.delimiter),
  npm_config_cache: path.join(scratch, "cache"),
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
});

const shell = (cwd, command) =>
  new Promise((resolve) => {
    exec(command, { cwd, env }, (error, stdout, stderr) =>
      resolve({ exit: error?.code ?? 0, stdout, stderr }),
    );
  });

async function outputOf(cwd, command) {
  const { exit, stdout, stderr } = await shell(cwd, command);
  expect(exit, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const pack = async (cwd) =>
  path.join(cwd, (await outputOf(cwd, "npm pack --silent --ignore-scripts")).trim());

/** Registry packages are linked from this checkout. */
function install(cwd, tarballs, names) {
  const links = names.map((name) => fs.realpathSync(inRoot("node_modules", name)));
  const specs = [...tarballs, ...links].map((spec) => `"${spec}"`).join(" ");
  return outputOf(cwd, `npm install --no-save --no-audit --ignore-scripts ${specs}`);
}

/** Packs a copy without scripts, since npm 10 always runs `prepare`, which may rebuild dist/ under other tests. */
function packLoadlint() {
  const copy = write(path.join(scratch, "loadlint"), { "package.json": { ...manifest, scripts: {} } });
  const leftOut = manifest.files.filter((name) => name.startsWith("!")).map((name) => inRoot(name.slice(1)));
  const filter = (source) => !leftOut.includes(source);
  for (const name of [...manifest.files, "LICENSE"].filter((entry) => !entry.startsWith("!")))
    fs.cpSync(inRoot(name), path.join(copy, name), { recursive: true, filter });
  return pack(copy);
}

let pluginTests;

beforeAll(async () => {
  const tarball = await packLoadlint();
  for (const name of ["src", "package.json", "tsconfig.json"])
    fs.cpSync(inRoot("examples", "loadlint-plugin-acme", name), path.join(plugin, name), { recursive: true });
  await install(plugin, [tarball], ["@types/mdast", "zod", "@types/node", "typescript"]);
  pluginTests = await outputOf(plugin, "npm test");
  write(project, { "package.json": { private: true } });
  await install(project, [tarball, await pack(plugin)], ["@types/mdast", "zod"]);
});

afterAll(() => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** A repository inside the project, from which the installed packages resolve. */
const repositoryNamed = (name, files) => write(path.join(project, name), { ".git/HEAD": "", ...files });

it("type-checks the example plugin against the packed types, and passes its tests", () => {
  expect(pluginTests).toMatch(/pass [1-9]\d*\r?\n. fail 0/);
});

it("ships every export, the notices and the skill", () => {
  const targets = Object.values(manifest.exports)
    .flatMap((target) => (typeof target === "string" ? target : Object.values(target)))
    .map((target) => target.replace("*", "hermes"));
  const files = [...targets, "dist/THIRD-PARTY-NOTICES.txt", "skills/loadlint/SKILL.md"];
  expect(files.filter((file) => !fs.existsSync(path.join(installed, file)))).toEqual([]);
});

it("runs the command with the example plugin's preset, and applies its fix", async () => {
  const root = repositoryNamed("command", {
    ".loadlintrc.yaml": "plugins: [loadlint-plugin-acme]\nextends: [acme/recommended]\n",
    "AGENTS.md": "## Security\n\nScan each build:\n\n```\ngit secrets --scan\n```\n",
    "GEMINI.md": "Use tabs.\n",
  });
  const { exit, stdout } = await shell(root, "loadlint --fix --format json");
  expect(JSON.parse(stdout).problems.filter(({ rule }) => rule.startsWith("acme/"))).toMatchObject([
    { rule: "acme/lost-section", severity: "error", data: { agent: "Gemini CLI" } },
  ]);
  expect(exit).toBe(1);
  expect(read(root, "AGENTS.md")).toContain("```sh\n");
});

it("lints through the installed API", async () => {
  const root = repositoryNamed("api", {
    "AGENTS.md": BLOCKED,
    "run.mjs": 'import { lint } from "loadlint"; console.log((await lint(".")).problems[0].rule);',
  });
  expect(await outputOf(root, "node run.mjs")).toBe("injection/blocked-file\n");
});

// A fenced block after a line that ends "`path`:" is that file.
const BLOCK = /(?:`(?<file>[^`\n]+)`:\n\n)?^(?<fence>`{3,})(?<language>\w*)\n(?<body>[^]*?)^\k<fence>$/gm;

/** Expects the output that is shown or, where none is, success. */
async function expectSession(root, session) {
  for (const step of session.split(/^\$ (?:npx )?/m).slice(1)) {
    const [command, ...lines] = step.trim().split("\n");
    const { exit, stdout, stderr } = await shell(root, command);
    const expected = lines.length > 0 ? { stdout: lines.join("\n") } : { exit: 0 };
    expect({ exit, stdout: stdout.trim() }, `${command}\n${stdout}${stderr}`).toMatchObject(expected);
  }
}

it.each(["plugins.md", "api.md"])("gives the output that docs/%s shows when it is followed", async (page) => {
  const root = repositoryNamed(path.parse(page).name, {});
  expect.hasAssertions();
  for (const { groups } of read(inRoot("docs"), page).matchAll(BLOCK)) {
    if (groups.language === "console") await expectSession(root, groups.body);
    else if (groups.file) write(root, { [groups.file]: groups.body });
  }
});
