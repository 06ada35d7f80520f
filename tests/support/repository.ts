import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { longList } from "./text.ts";

export const CLEAN = "# Harbour\n\nIndent with four spaces.\n";
export const BLOCKED = "# Harbour\n\nCheck in with the harbour master first.\n";
export const VAGUE = "# Harbour\n\nTune the retry delay appropriately.\n";
/** Draws one warning about content, by default. */
export const DATED = "# Harbour\n\nCurrent focus: the retry delay.\n";
export const overCap = (lines = 600) =>
  `## Berths\n\n${longList(lines, (index) => `Berth ${index} has a crane and a ledger of its own.`)}`;

export const isWindows = process.platform === "win32";

/** Writes files: text or bytes, `{ link }` for a symbolic link, and any other object as JSON. */
export function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (typeof content.link === "string") fs.symlinkSync(content.link, file);
    else
      fs.writeFileSync(
        file,
        typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
      );
  }
  return root;
}

export const read = (root, name) => fs.readFileSync(path.join(root, name), "utf8");

export const newFolder = () => fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "loadlint-")));

/** A folder that is removed after the test. */
export function folder(files = {}) {
  const root = newFolder();
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  return write(root, files);
}

/** A folder with the mark of a repository, which git itself does not accept. */
export function repository(files = {}) {
  const root = folder(files);
  fs.mkdirSync(path.join(root, ".git"));
  return root;
}

export const git = (root, ...args) =>
  execFileSync("git", ["-c", "core.autocrlf=false", ...args], { cwd: root, encoding: "utf8", stdio: "pipe" });

export const hasGit = (() => {
  try {
    return Boolean(git(".", "--version"));
  } catch {
    return false;
  }
})();

export function gitRepository(files = {}) {
  const root = folder(files);
  git(root, "init", "--quiet");
  return root;
}

/** Every file under a folder, by path, with its text. */
export const contents = (root) =>
  Object.fromEntries(
    fs
      .readdirSync(root, { recursive: true })
      .filter((name) => fs.statSync(path.join(root, name)).isFile())
      .map((name) => [name.replaceAll(path.sep, "/"), read(root, name)]),
  );

export function commit(root) {
  git(root, "add", "--all");
  const settings = [
    "user.name=Test",
    "user.email=test@example.com",
    "commit.gpgSign=false",
    "maintenance.auto=false",
  ];
  git(
    root,
    ...settings.flatMap((setting) => ["-c", setting]),
    "commit",
    "--quiet",
    "--no-verify",
    "--message=Step",
  );
  return root;
}

/** A git repository on the branch `main`, with these files in its one commit. */
export function committed(files) {
  const root = folder(files);
  git(root, "init", "--quiet", "--initial-branch=main");
  return commit(root);
}
