import type { Document, Finding } from "@loadlint/core";
import { crowdedOutBy } from "./crowding.ts";
import { describeLosses, largestUse } from "./losses.ts";
import { viewsOf, type Cut, type Survey } from "./survey.ts";

/** The one finding for all of these cuts in a file, with the placeholders `losses` and `remedies`. */
export function cutFinding(survey: Survey, document: Document, cuts: readonly Cut[]): Finding<"cut"> {
  const { at, lost, sentences, remedies, data } = describeLosses(document, cuts);
  const crowded = crowdedOutBy(survey, document.path);
  const evidence = cuts.length > 0 ? cuts : (crowded?.cuts ?? []);
  return {
    messageId: "cut",
    at,
    lost,
    data: { ...data, losses: (crowded ? [...sentences, crowded.sentence] : sentences).join(" "), remedies },
    related: crowded?.related ?? [],
    seenBy: viewsOf(evidence),
    identity: "cut",
    magnitude: largestUse(evidence),
  };
}
