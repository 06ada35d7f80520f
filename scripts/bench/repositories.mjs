import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { writeFile } from "../project.mjs";
import { textGenerator } from "./text.mjs";

export const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "loadlint-bench-")));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

function repository(files) {
  const root = fs.mkdtempSync(path.join(scratch, "repository-"));
  for (const [name, text] of files) writeFile(path.join(root, name), text);
  execFileSync("git", ["init", "--quiet"], { cwd: root });
  execFileSync("git", ["-c", "core.autocrlf=false", "add", "--all"], { cwd: root });
  return root;
}

/** A root context file, and one of 4 KB in each further package. */
export function monorepo(count, { name = "AGENTS.md", rootSize = 8192 } = {}) {
  const generate = textGenerator(1);
  const scripts = { build: "tsc", test: "vitest", lint: "oxlint" };
  return repository(
    Array.from({ length: count }, (_, index) => {
      const folder = index === 0 ? "." : `packages/p${index}`;
      return [
        [`${folder}/${name}`, generate(index === 0 ? rootSize : 4096)],
        [`${folder}/package.json`, JSON.stringify({ name: `p${index}`, scripts })],
        [`${folder}/src/index.ts`, ""],
      ];
    }).flat(),
  );
}

/** One short context file among many paths, in folders of a hundred. */
export const haystack = (count) =>
  repository([
    ["AGENTS.md", "# Rules\n\nKeep `area0/part0/file0.ts` empty.\n"],
    ...Array.from({ length: count }, (_, index) => [
      `area${Math.floor(index / 1000)}/part${Math.floor(index / 100) % 10}/file${index % 100}.ts`,
      "",
    ]),
  ]);
