import { defineRule } from "@loadlint/core";
import { formatNumber, isUseInDoubt, sizeOf } from "@loadlint/kit";
import * as z from "zod/mini";
import { doubtful } from "../../doubtful.ts";
import { remedyFor } from "../../split/fixes.ts";
import { splitOptions } from "../../split/options.ts";
import { aboutCopies, originalsAmong } from "../../survey/copies.ts";
import { firstLineOf, largestUse, subjectOf } from "../../survey/losses.ts";
import {
  isOver,
  largestFile,
  rootCutsOf,
  startsAtRoot,
  surveyOf,
  viewsOf,
  worstByAgent,
  type Usage,
} from "../../survey/survey.ts";

const fullness = ({ budget }: Usage): number => budget.used / budget.limit;

function describeRoom(usage: Usage, path: string): string {
  const { limit, used, unit } = usage.budget;
  const room = `Only ${sizeOf(limit - used, unit)} more would fit in ${usage.snapshot.title}'s cap of ${formatNumber(limit)}`;
  return `${room}: ${subjectOf(usage, path)} at ${formatNumber(used)}.`;
}

export default defineRule({
  meta: {
    description: "Text that fills over 90% of a cap for an agent started at the root, but is not cut yet.",
    group: "loading",
    fixable: true,
    options: z.extend(splitOptions, { doubtful }),
    messages: { near: "{{usage}} Move detail to other files before an addition gets text cut." },
  },
  check(context) {
    const survey = surveyOf(context);
    const nearIn = (path: string) =>
      (survey.tight.get(path) ?? []).filter(
        (each) =>
          startsAtRoot(each) &&
          !isOver(each) &&
          largestFile(each) === path &&
          (context.options.doubtful || !isUseInDoubt(context, each.snapshot.agent)),
      );
    const paths = [...survey.tight.keys()].filter(
      (path) =>
        nearIn(path).length > 0 &&
        rootCutsOf(survey, path).length === 0 &&
        !context.agents.isManualPage(path),
    );
    for (const { document, copies } of originalsAmong(context, paths)) {
      const { path } = document;
      const near = nearIn(path);
      const agents = worstByAgent(near, fullness).sort((a, b) => fullness(b) - fullness(a));
      if (!agents[0]) continue;
      const { limit, used, unit } = agents[0].budget;
      const { sentences, ...places } = aboutCopies(copies, "near");
      const usage = [...agents.map((each) => describeRoom(each, path)), ...sentences].join(" ");
      context.report({
        messageId: "near",
        at: firstLineOf(document),
        data: { agent: agents[0].snapshot.agent, limit, used, left: limit - used, unit, usage },
        seenBy: viewsOf(near),
        fixes: remedyFor(context, document, "root", "suggestion").fixes,
        ...places,
        identity: "near",
        magnitude: largestUse(near),
      });
    }
  },
});
