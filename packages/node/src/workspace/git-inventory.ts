import { spawn } from "node:child_process";
import path from "node:path";
import type { Inventory } from "@loadlint/core";

/** Git sets these for its hooks, where they would point every call at the hook's own repository. */
const REPOSITORY_VARIABLE = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

function listFiles(root: string, flags: string[], env: NodeJS.ProcessEnv): Promise<string[] | undefined> {
  return new Promise((resolve) => {
    // A repository's config can name a monitor program, and Windows looks for `git.exe` in the working folder.
    const git = spawn(
      "git",
      ["-C", root, "-c", "core.fsmonitor=false", "ls-files", "-z", "--exclude-standard", ...flags],
      { cwd: path.dirname(process.execPath), env, stdio: ["ignore", "pipe", "ignore"], windowsHide: true },
    );
    const chunks: Buffer[] = [];
    git.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
    git.on("error", () => resolve(undefined));
    git.on("close", (status) =>
      resolve(status === 0 ? Buffer.concat(chunks).toString().split("\0").slice(0, -1) : undefined),
    );
  });
}

/** What git knows of the work tree at `root`, or `undefined` if git is absent or does not accept it. */
export async function gitInventory(root: string): Promise<Inventory | undefined> {
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name))),
    GIT_CEILING_DIRECTORIES: path.dirname(root),
    // A partial clone fetches an ignore file that it lacks, by a command from its config. Older gits know only the second.
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "none",
  };
  const [listed, ignored] = await Promise.all([
    listFiles(root, ["--cached", "--others"], env),
    listFiles(root, ["--others", "--ignored", "--directory"], env),
  ]);
  if (!listed || !ignored) return undefined;
  // A nested repository is listed with a closing slash, and a file in conflict once for each side.
  const paths = listed.filter((name, index) => !name.endsWith("/") && name !== listed[index - 1]);
  // Git also lists a folder that no rule ignores when all that it holds is ignored, and then what it holds.
  const isMerelyFull = (name: string, index: number) =>
    name.endsWith("/") && ignored[index + 1]?.startsWith(name);
  return { paths, ignored: ignored.filter((name, index) => !isMerelyFull(name, index)) };
}
