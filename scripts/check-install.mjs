// Installs the last commit in each way that a user can, and runs the result. It needs git and the network.
// Usage: node scripts/check-install.mjs [ROUTE…]. Start it with another Node to check that Node and its npm.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { inRoot, root, writeFile } from "./project.mjs";

const { packageManager, version } = JSON.parse(fs.readFileSync(inRoot("package.json"), "utf8"));
const scratch = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "loadlint-install-")));

function folder(name, files = {}) {
  const made = path.join(scratch, name);
  fs.mkdirSync(made, { recursive: true });
  for (const [file, content] of Object.entries(files))
    writeFile(path.join(made, file), typeof content === "string" ? content : JSON.stringify(content));
  return made;
}

// A pnpm that fails comes first on the PATH, so that nothing can lean on one that happens to be installed.
const stubs = folder("stubs", { pnpm: "#!/bin/sh\nexit 127\n", "pnpm.cmd": "@exit /b 127\n" });
fs.chmodSync(path.join(stubs, "pnpm"), 0o755);
process.env.PATH = [stubs, path.dirname(process.execPath), process.env.PATH].join(path.delimiter);

function run(cwd, command, expected = 0) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: "utf8" });
  assert.equal(status, expected, `${command} exited with ${status}\n${stdout}${stderr}`);
  return { stdout, stderr };
}

function once(make) {
  let value;
  return () => (value ??= make());
}

const pack = (cwd) => path.join(cwd, run(cwd, "npm pack --silent").stdout.trim().split("\n").at(-1));

const clone = once(() => {
  run(scratch, `git clone --quiet "${root}" clone`);
  return path.join(scratch, "clone");
});

const tarball = once(() => pack(clone()));

/** A config package whose plugin is its own dependency, which pnpm hides from the project. */
const sharedConfig = once(() => {
  const manifest = { version: "1.0.0", type: "module", exports: "./index.js" };
  const plugin = folder("plugin", {
    "package.json": { ...manifest, name: "loadlint-plugin-house" },
    "index.js": `
      import { definePlugin, defineRule } from "loadlint";
      const heading = defineRule({
        meta: { description: "Any heading.", group: "content", messages: { found: "A heading." } },
        visit: ({ document, report }) => ({
          heading: (node) => report({ messageId: "found", at: document.span(node) }),
        }),
      });
      export default definePlugin({ name: "house", apiVersion: 1, rules: { heading } });`,
  });
  const config = { plugins: ["loadlint-plugin-house"], rules: { "house/heading": "warn" } };
  return pack(
    folder("config", {
      "package.json": {
        ...manifest,
        name: "loadlint-config-house",
        dependencies: { "loadlint-plugin-house": `file:${pack(plugin)}` },
      },
      "index.js": `export default ${JSON.stringify(config)};`,
    }),
  );
});

const LOADLINT = path.join("node_modules", ".bin", "loadlint");

function expectProblems(project, flags = "") {
  const { problems } = JSON.parse(run(project, `${LOADLINT} --format json ${flags}`, 1).stdout);
  assert.deepEqual(
    problems.map(({ rule }) => rule),
    ["house/heading", "injection/blocked-file"],
  );
}

/** Installs loadlint and the shared config in a new project, and uses the command and the API there. */
function install(name, command, source) {
  const project = folder(name, {
    "package.json": { private: true },
    "loadlint.config.ts": `import { defineConfig } from "loadlint";
      export default defineConfig({ extends: ["loadlint-config-house"] });`,
    "AGENTS.md": "# Harbour\n\nCheck in with the harbour master first.\n",
    "api.mjs": 'import { lint } from "loadlint"; console.log((await lint(".")).problems.length);',
  });
  run(project, `${command} "${source}" "${sharedConfig()}"`);
  assert.equal(run(project, `${LOADLINT} --version`).stdout.trim(), version);
  assert.equal(run(project, "node api.mjs").stdout.trim(), "2");
  for (const file of ["LICENSE", "dist/THIRD-PARTY-NOTICES.txt", "dist/schema.json"])
    assert.ok(fs.existsSync(path.join(project, "node_modules", "loadlint", file)), `${file} is missing`);
  expectProblems(project);
  return project;
}

const ROUTES = {
  clone() {
    assert.match(run(clone(), "npm start -- audit examples/shop", 1).stdout, /HARD FAIL/);
    assert.equal(run(clone(), "git status --porcelain").stdout, "");
  },
  npm: () => expectProblems(install("npm", "npm install", tarball()), "--parser native"),
  pnpm: () =>
    expectProblems(install("pnpm", `npx --yes ${packageManager} add`, tarball()), "--parser native"),
  git: () => install("git", "npm install", `git+${pathToFileURL(clone())}`),
  "no-optional"() {
    const project = install("no-optional", "npm install --omit=optional", tarball());
    assert.match(run(project, `${LOADLINT} --parser native`, 2).stderr, /not installed/);
    // Enough Markdown for the default parser setting to ask for the native one.
    fs.appendFileSync(path.join(project, "AGENTS.md"), `\n${"The tide turns.\n\n".repeat(10_000)}`);
    expectProblems(project, "--agent hermes");
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROUTES);
console.log(`Node ${process.version}, npm ${run(scratch, "npm --version").stdout.trim()}`);
for (const name of chosen) {
  try {
    assert.ok(Object.hasOwn(ROUTES, name), `The routes are ${Object.keys(ROUTES).join(", ")}.`);
    ROUTES[name]();
    console.log(`ok    ${name}`);
  } catch (error) {
    console.log(`FAIL  ${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
