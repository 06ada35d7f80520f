export { audit, type AuditOptions } from "./audit.ts";
export type { Rerun } from "./card/commands.ts";
export type { Scorecard } from "./card/types.ts";
export { formatScorecard, SCORECARD_FORMATS, type ScorecardFormat } from "./formats/format.ts";
