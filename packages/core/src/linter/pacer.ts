import type { RunOptions } from "./types.ts";

/** How long a run that can be cancelled may hold the event loop. */
const SLICE_MS = 25;

/** Gives a function to await between steps: it reports progress, and lets an abort come through. */
export function pacer({ signal, onProgress }: RunOptions, step: "loading" | "checking") {
  let lastBreak = Date.now();
  return (done: number, total: number): Promise<void> | undefined => {
    onProgress?.(step, done, total);
    if (!signal) return undefined;
    signal.throwIfAborted();
    if (Date.now() - lastBreak < SLICE_MS) return undefined;
    return new Promise((resolve) => setTimeout(resolve)).then(() => {
      lastBreak = Date.now();
      signal.throwIfAborted();
    });
  };
}
