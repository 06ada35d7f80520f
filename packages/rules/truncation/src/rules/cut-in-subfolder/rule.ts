import { defineRule } from "@loadlint/core";
import * as z from "zod/mini";
import { doubtful } from "../../doubtful.ts";
import { remedyFor } from "../../split/fixes.ts";
import { splitOptions } from "../../split/options.ts";
import { originalsAmong } from "../../survey/copies.ts";
import { crowdingOf } from "../../survey/crowding.ts";
import { cutFinding } from "../../survey/cut-finding.ts";
import { rootCutsOf, surveyOf } from "../../survey/survey.ts";
import { isLikelyStart } from "./starts.ts";

export default defineRule({
  meta: {
    description: "Text that is cut only when an agent starts in a subfolder.",
    group: "loading",
    fixable: true,
    options: z.extend(splitOptions, { doubtful }),
    messages: { cut: "{{losses}} {{advice}}{{remedy}}" },
  },
  check(context) {
    const survey = surveyOf(context);
    const { victims, victimsOf } = crowdingOf(survey);
    const cutsOf = (path: string) => survey.cuts.get(path) ?? [];
    const matters = (path: string) =>
      context.options.doubtful ||
      [path, ...(victimsOf.get(path) ?? [])]
        .flatMap(cutsOf)
        .some(({ snapshot }) => isLikelyStart(context, snapshot));
    const paths = [...new Set([...survey.cuts.keys(), ...victimsOf.keys()])].filter(
      (path) => !victims.has(path) && rootCutsOf(survey, path).length === 0 && matters(path),
    );
    for (const original of originalsAmong(context, paths)) {
      const { advice, fixes } = remedyFor(context, original.document, "subfolder", "unsafe");
      context.report({ ...cutFinding(survey, original, cutsOf, advice), fixes });
    }
  },
});
