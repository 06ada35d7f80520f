import type { Demands } from "./demands.ts";
import type { Occasion } from "./occasions.ts";
import { HISTORY } from "./themes.ts";

/** A move with a higher risk is no part of a good split. A large one, which spares other pages, may have more. */
export const mostRiskFor = (saved: number): number => 45 + saved / 400;

export const RISKS = {
  /** For each thousand characters: of any text, of instructions, and of bans and duties. */
  text: 0.3,
  instructing: 4,
  binding: 15,
  shout: 8,
  /** A reference by position, which may lead out of the text that moves. */
  reference: 6,
  /** For each section of which some text goes and some stays. */
  parted: 7,
  subsection: 5,
  numbered: 6,
  amongRules: 10,
  /** Most of the file, or more than anyone reads for one task. */
  huge: 20,
};
/** How likely a task is to need a rule without meeting the condition of its page. */
const EXPOSURE = { rare: 0.25, some: 0.6, everyday: 1 };
const BY_POSITION = /\b(?:see|as|described|listed|sections?|rules?|table)\b[^.\n]{0,40}\b(?:above|below)\b/gi;

/** The risk of moving one block, which grows with the orders that it gives. */
export function riskOfText(
  text: string,
  demands: Demands | undefined,
  { occasion, scope }: { occasion?: Occasion | undefined; scope?: Occasion["scope"] },
): number {
  const { instructing = 0, binding = 0, shouts = 0 } = demands ?? {};
  const rules = (instructing * RISKS.instructing + binding * RISKS.binding) / 1000 + shouts * RISKS.shout;
  if (occasion?.title.theme === HISTORY) return rules * EXPOSURE.rare;
  const references = text.match(BY_POSITION)?.length ?? 0;
  return (
    (text.length * RISKS.text) / 1000 + rules * EXPOSURE[scope ?? "everyday"] + references * RISKS.reference
  );
}
