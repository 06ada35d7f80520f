import { type Agents, defineRule } from "@loadlint/core";
import { generatedMark, headingLines, isInRepository, isUseInDoubt, listOf, quote } from "@loadlint/kit";
import * as z from "zod/mini";
import { doubtful } from "../../doubtful.ts";
import { packagesOf } from "../../subtrees/packages.ts";
import { subtreeSections } from "../../subtrees/sections.ts";
import { firstLineOf } from "../../survey/losses.ts";
import { largestFile, rootCutsOf, surveyOf, viewsOf } from "../../survey/survey.ts";

/** Where less of a file is about single packages, a split by package does not mend it. */
const LEAST_SHARE_TO_MOVE = 0.25;

/** How much of a text lies under the headings that start at these offsets. */
function lengthUnder(text: string, starts: ReadonlySet<number>): number {
  let length = 0;
  let open: { start: number; depth: number } | undefined;
  for (const { range, depth } of headingLines(text)) {
    if (open && depth > open.depth) continue;
    if (open) length += range[0] - open.start;
    open = starts.has(range[0]) ? { start: range[0], depth } : undefined;
  }
  return length + (open ? text.length - open.start : 0);
}

/** Neither in one of the root's dot folders, where agents keep their settings, nor a manual page. */
const isNested = (agents: Agents, path: string): boolean =>
  /^[^.].*\//.test(path) && !agents.isManualPage(path);

export default defineRule({
  meta: {
    description:
      "A root file over the cap, in a repository with several packages and no nested context file.",
    group: "loading",
    options: z.strictObject({ doubtful }),
    messages: {
      sections:
        "This file is over the cap, and none of the {{packages}} packages has a context file of its own. Move {{sections}}, so that each is read only where it applies.",
      unsplit:
        "This file is over the cap, and none of the {{packages}} packages has a context file of its own. Move what concerns only one of them, such as {{example}}, into its folder.",
    },
  },
  check(context) {
    const survey = surveyOf(context);
    const overCap = [...survey.cuts.keys()]
      .flatMap((path) => rootCutsOf(survey, path))
      .filter(({ delivery }) => delivery.when === "startup")
      .filter(({ snapshot }) => context.options.doubtful || !isUseInDoubt(context, snapshot.agent));
    if (overCap.length === 0 || context.contextFiles.some((path) => isNested(context.agents, path))) return;
    const packages = packagesOf(context.files);
    if (packages.length < 2) return;

    for (const path of new Set(overCap.map(largestFile))) {
      const document = path !== undefined && isInRepository(path) && context.document(path);
      if (!document || generatedMark(document.text)) continue;
      const found = subtreeSections(context.files, ".", document.text);
      const named = packages.filter((folder) => document.text.includes(`${folder}/`));
      if (found.length === 0 && named.length < 2) continue;
      const movable = lengthUnder(document.text, new Set(found.map(({ range }) => range[0])));
      if (!context.options.doubtful && movable < document.text.length * LEAST_SHARE_TO_MOVE) continue;
      const sections = listOf(found.map(({ title, folder }) => `${quote(title, 40)} to ${folder}`));
      context.report({
        messageId: sections ? "sections" : "unsplit",
        at: firstLineOf(document),
        data: { packages: packages.length, example: named[0] ?? packages[0] ?? "", sections },
        related: found.map(({ range, folder }) => ({
          path: document.path,
          range,
          message: `About ${folder}`,
        })),
        seenBy: viewsOf(overCap.filter((cut) => largestFile(cut) === path)),
        identity: "unsplit",
      });
    }
  },
});
