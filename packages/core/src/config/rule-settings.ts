import type { RuleSetting } from "../plugins/plugin.ts";
import type { Severity } from "../plugins/report.ts";
import { configError, type Origin, suggestName } from "./errors.ts";
import { isRecord } from "./validate.ts";

export const SEVERITIES = ["off", "info", "warn", "error"] as const;

export const severityOf = (setting: RuleSetting | undefined): Severity | "off" =>
  Array.isArray(setting) ? setting[0] : (setting ?? "off");

export const optionsOf = (setting: RuleSetting | undefined): Record<string, unknown> | undefined =>
  Array.isArray(setting) ? setting[1] : undefined;

/** The later severity, and the options of both. */
export function mergeSettings(earlier: RuleSetting | undefined, later: RuleSetting): RuleSetting {
  const [before, after] = [optionsOf(earlier), optionsOf(later)];
  const options = before && after ? { ...before, ...after } : (after ?? before);
  return options ? [severityOf(later), options] : severityOf(later);
}

export function assertRuleSetting(setting: unknown, origin: Origin): asserts setting is RuleSetting {
  const [severity, options = {}, ...extra]: unknown[] = Array.isArray(setting) ? setting : [setting];
  if (typeof severity !== "string" || !isRecord(options) || extra.length > 0) {
    throw configError(
      origin,
      'expected "off", "info", "warn" or "error", alone or as [severity, { options }].',
    );
  }
  if (!SEVERITIES.some((known) => known === severity)) {
    throw configError(origin, `unknown severity "${severity}". ${suggestName(severity, SEVERITIES)}`);
  }
}
