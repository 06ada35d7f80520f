import type { Demands } from "./demands.ts";
import { HISTORY } from "./themes.ts";
import type { Occasion } from "./verdicts.ts";

/** A move with a higher risk is no part of a good split. A large one, which spares other pages, may have more. */
export const mostRiskFor = (saved: number): number => 45 + saved / 400;

export const RISKS = {
  /** For each thousand characters: of any text, of instructions, and of bans and duties. */
  text: 0.3,
  instructing: 4,
  binding: 15,
  shout: 14,
  /** Text that places another section above or below itself. */
  reference: 12,
  /** A ban with a grave effect, in a list that is too long to leave behind. */
  grave: 15,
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

/** The risk of moving one block, which grows with the orders that it gives. */
export function riskOfText(
  text: string,
  demands: Demands | undefined,
  { occasion, scope }: { occasion?: Occasion | undefined; scope?: Occasion["scope"] },
): number {
  const { instructing = 0, binding = 0, shouts = 0 } = demands ?? {};
  const rules = (instructing * RISKS.instructing + binding * RISKS.binding) / 1000 + shouts * RISKS.shout;
  if (occasion?.title.theme === HISTORY) return rules * EXPOSURE.rare;
  return (
    (text.length * RISKS.text) / 1000 +
    rules * EXPOSURE[scope ?? "everyday"] +
    (demands?.isGrave ? RISKS.grave : 0)
  );
}
