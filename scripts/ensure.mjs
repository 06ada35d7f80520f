// Installs and builds whatever is missing or stale, so that a fresh clone needs only Node and npm.
// It logs to standard error, which leaves standard output to the command that follows.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { filesUnder, inRoot, root } from "./project.mjs";

const textOf = (file) => (fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined);

function run(what, command, args, options) {
  console.error(`loadlint: ${what}…`);
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status === 0) return;
  console.error(`loadlint: ${what} failed. Mend the cause above, then run the command again.`);
  process.exit(2);
}

function install() {
  if (textOf(inRoot("node_modules", ".pnpm", "lock.yaml")) === textOf(inRoot("pnpm-lock.yaml"))) return;
  const { packageManager } = JSON.parse(textOf(inRoot("package.json")));
  // An outer `npm install --global`, `--omit` or `--dry-run` must not carry over to this one.
  const inherited =
    /^npm_config_(?:global|location|omit|include|dry_run|prefix|local_prefix|ignore_scripts|json|call|package)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const flags =
    "--frozen-lockfile --ignore-scripts --prod=false --loglevel=error --config.confirmModulesPurge=false";
  // Through a shell, because npx is a batch file on Windows.
  run("Installing dependencies", `npx --yes ${packageManager} install ${flags}`, [], { shell: true, env });
}

function sourceHash() {
  const inputs = [
    inRoot("pnpm-lock.yaml"),
    ...filesUnder(inRoot("packages")),
    ...filesUnder(inRoot("scripts")),
  ];
  const hash = createHash("sha256");
  for (const file of inputs.filter((name) => /(?<!\.test)\.(?:ts|[cm]js|json|md|yaml)$/.test(name))) {
    hash.update(path.relative(root, file)).update(fs.readFileSync(file));
  }
  return hash.digest("hex");
}

function build() {
  const withTypes = process.argv.includes("--types");
  const stamp = inRoot("dist", ".source-hash");
  const hash = sourceHash();
  if (textOf(stamp) === hash && (!withTypes || fs.existsSync(inRoot("dist", "schema.json")))) return;
  run("Building", process.execPath, [inRoot("scripts", "build.mjs"), ...(withTypes ? ["--types"] : [])]);
  fs.writeFileSync(stamp, hash);
}

install();
build();
