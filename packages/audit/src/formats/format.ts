import type { Scorecard } from "../card/types.ts";
import { html } from "./html/html.ts";
import { json } from "./json.ts";
import { markdown } from "./markdown.ts";
import { pageOf } from "./page.ts";
import { type Terminal, text } from "./text.ts";

/** The values of `audit --format`. */
export const SCORECARD_FORMATS = ["text", "markdown", "json", "html"] as const;

/** One of `SCORECARD_FORMATS`. */
export type ScorecardFormat = (typeof SCORECARD_FORMATS)[number];

/** The scorecard as a whole document. `terminal` applies to `text` alone. */
export function formatScorecard(card: Scorecard, format: ScorecardFormat, terminal: Terminal): string {
  switch (format) {
    case "text":
      return text(pageOf(card, { rows: 20, details: 5, rewrite: 500 }), terminal);
    case "markdown":
      return markdown(pageOf(card, { rows: 50, details: 10, rewrite: 1500 }));
    case "json":
      return json(card);
    case "html":
      return html(pageOf(card, { rows: 500, details: 50, rewrite: Infinity }), card);
  }
}
