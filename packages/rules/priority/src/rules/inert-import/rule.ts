import { defineRule } from "@loadlint/core";
import { addTo, isUseInDoubt, listOf } from "@loadlint/kit";
import { doubtfulOptions } from "../../doubtful.ts";
import { countsOnText } from "../../mentions.ts";
import { ruleFolderOf } from "../../names.ts";
import { firstLineOf } from "../../places.ts";
import { agentsOf, viewsOf } from "../../sightings.ts";
import { isSignposted } from "../../signposts.ts";
import { unreceivedMentions, type UnreceivedMention } from "../../unreceived.ts";

const spanOf = ({ file, mention }: UnreceivedMention) => ({ path: file.path, range: mention.range });

export default defineRule({
  meta: {
    description: "An @path import in a file that is read by an agent with no imports.",
    group: "loading",
    options: doubtfulOptions,
    messages: {
      inert:
        "@{{specifier}} is plain text to {{agents}}, so {{target}} is not loaded{{more}}. Put its text here, or say in words when to read it.",
    },
  },
  check(context) {
    const groups = new Map<string, UnreceivedMention[]>();
    for (const found of unreceivedMentions(context, { expandsImports: false })) {
      // In a rule file, `@path` is the usual way to name a file that the agent may open.
      if (ruleFolderOf(context.agents, found.file.via) || !countsOnText(found.file, found.mention.range))
        continue;
      const readers = found.readers
        .filter(({ snapshot }) => !isSignposted(context, snapshot, found.target))
        .filter(({ snapshot }) => context.options.doubtful || !isUseInDoubt(context, snapshot.agent));
      if (readers.length > 0)
        addTo(groups, `${found.file.path}\0${agentsOf(readers)}`, { ...found, readers });
    }
    for (const [first, ...fellows] of groups.values()) {
      if (!first) continue;
      const { mention, target, readers } = first;
      const others = listOf(
        fellows.map((each) => each.target.via),
        3,
      );
      context.report({
        messageId: "inert",
        at: spanOf(first),
        data: {
          specifier: mention.path,
          target: target.via,
          agents: agentsOf(readers),
          more: fellows.length > 0 ? `, nor ${fellows.length === 1 ? "is" : "are"} ${others}` : "",
        },
        related: [first, ...fellows].map((each) => ({ ...firstLineOf(each.target), message: "Not loaded" })),
        seenBy: viewsOf(readers),
        identity: target.via,
        parts: fellows.map((each) => ({ ...spanOf(each), identity: each.target.via })),
      });
    }
  },
});
