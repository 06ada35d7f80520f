import type { RunOptions } from "@loadlint/core";
import { formatNumber } from "@loadlint/rule-kit";

const SHOW_AFTER_MS = 1000;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001B[K";

/** Runs a job, with a progress line on a terminal once the process has lasted a second. */
export async function withProgress<Result>(
  job: (onProgress: RunOptions["onProgress"]) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return job(undefined);
  let drawnAt: number | undefined;
  try {
    return await job((step, done, total) => {
      const now = process.uptime() * 1000;
      if (now < (drawnAt === undefined ? SHOW_AFTER_MS : drawnAt + REDRAW_MS)) return;
      drawnAt = now;
      process.stderr.write(`${CLEAR_LINE}loadlint: ${step} ${formatNumber(done)} of ${formatNumber(total)}`);
    });
  } finally {
    if (drawnAt !== undefined) process.stderr.write(CLEAR_LINE);
  }
}
