import type { Problem } from "@loadlint/core";
import type { Status } from "../types.ts";

/** How one loading check came out. */
export interface Result {
  status: Status;
  summary: string;
  problems: readonly Problem[];
}

export const result = (status: Status, summary: string, problems: readonly Problem[] = []): Result => ({
  status,
  summary,
  problems,
});

export const HERMES_OFF = result("n/a", "Hermes is turned off");

export const NOTHING_LOADS = result("n/a", "Hermes loads no file at startup");
