import { spawnSync } from "node:child_process";
import { scratch } from "./repositories.mjs";

// NODE_EXTRA_CA_CERTS and the like would slow the floor, and flatter every ratio.
export const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, HOME: scratch, CI: "1" };

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function run([command, ...args], cwd) {
  const result = spawnSync(command, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (result.status === 0 || result.status === 1) return result;
  throw new Error(`${args.join(" ")} failed: ${result.error ?? result.stderr}`);
}

function milliseconds(command, cwd) {
  const start = performance.now();
  run(command, cwd);
  return performance.now() - start;
}

export const floor = () => median([0, 1, 2].map(() => milliseconds([process.execPath, "-e", "0"], scratch)));

/** The median wall time of a command, and that as a multiple of `node -e 0` measured in between. */
export function measure(command, cwd, runs) {
  const pairs = Array.from({ length: runs }, () => [floor(), milliseconds(command, cwd)]);
  const time = median(pairs.map(([, each]) => each));
  return { time, ratio: time / median(pairs.map(([each]) => each)) };
}

/** The peak resident memory of a Node script, in megabytes. */
export function peakMemory(script, cwd) {
  const report = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const { stderr } = run([process.execPath, "--import", `data:text/javascript,${report}`, script], cwd);
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}
