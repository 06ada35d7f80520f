import { execFile } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const projectRoot = fileURLToPath(new URL("../..", import.meta.url));
export const bin = path.join(projectRoot, "bin", "loadlint.js");

/** An environment with no personal settings of any agent. */
export const cleanEnv = (extra = {}) => {
  const home = path.join(projectRoot, "tests", "no-such-home");
  return {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: home,
    USERPROFILE: home,
    ...extra,
  };
};

/** Runs the built command. */
export function loadlint(cwd, args = [], { input = "", env } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: cleanEnv(env), maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [bin, ...args], options, (error, stdout, stderr) =>
      resolve({ exit: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

export const loadlintJson = async (cwd, args = [], options) =>
  JSON.parse((await loadlint(cwd, [...args, "--format", "json"], options)).stdout);

/** Each problem as "path:line rule". */
export const problemsIn = async (cwd, args, options) =>
  (await loadlintJson(cwd, args, options)).problems.map(
    ({ path: file, start, rule }) => `${file}:${start.line} ${rule}`,
  );

/** Expects exit code 2 and one plain line that holds these words. */
export function expectRefusal({ exit, stdout, stderr }, ...words) {
  expect({ exit, stdout }).toEqual({ exit: 2, stdout: "" });
  expect(stderr).toMatch(/^loadlint: [^\n]+\n$/);
  expect(stderr).not.toContain("Unexpected failure");
  for (const word of words) expect(stderr).toContain(word);
}
