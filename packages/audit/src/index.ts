export { audit, type AuditOptions } from "./audit.ts";
export type { Scorecard } from "./card/types.ts";
export { formatScorecard, SCORECARD_FORMATS, type ScorecardFormat } from "./formats/format.ts";
