import { defineRule } from "@loadlint/core";
import type { Stale } from "../../repeats.ts";
import { reportStale, type Scope } from "../../stale/scope.ts";
import { conventionMismatches } from "./conventions.ts";
import { defaultMismatches } from "./defaults.ts";
import { quotedMismatches } from "./named-files.ts";
import { portMismatches } from "./ports.ts";
import { toolMismatches } from "./scripts.ts";

const messages = {
  stale:
    "This gives {{key}} as {{stated}}, but {{file}} has {{held}}, so an agent works to the wrong value. Update it, or only point to the file.",
  script:
    'This says that the script "{{key}}" uses {{stated}}, but {{file}} has "{{held}}", so an agent counts on what does not happen. Update the text or the script.',
  unset: "This gives {{key}} as {{stated}}, but {{file}} sets none, so it is {{held}}. Update or remove it.",
};

export default defineRule({
  meta: {
    description: "A quoted setting whose named file holds another value.",
    group: "content",
    messages,
    roles: ["instructions", "page", "skill", "command", "subagent"],
    foldsCopies: true,
  },
  visit: (context) => reportStale(context, staleValues),
});

type Mention = Stale<keyof typeof messages>;

function staleValues(scope: Scope): Mention[] {
  // A skill or a rule file is often written for any project, so only a path that it gives ties it to this one.
  const implied = scope.mayBeGeneric
    ? []
    : [...defaultMismatches(scope), ...conventionMismatches(scope), ...portMismatches(scope)];
  const byPlace = new Map([...implied, ...quotedMismatches(scope)].map((each) => [each.stated.start, each]));
  const values = Array.from(
    byPlace.values(),
    ({ key, stated, means = stated.text, file, held, isDefault }): Mention => ({
      messageId: isDefault ? "unset" : "stale",
      cause: `${file} ${key}`,
      at: stated,
      data: { key, stated: means, file, held },
    }),
  );
  const tools = (scope.mayBeGeneric ? [] : toolMismatches(scope)).map(
    ({ name, at, file, command }): Mention => ({
      messageId: "script",
      cause: `${file} script ${name}`,
      at,
      data: { key: name, stated: at.text, file, held: command },
    }),
  );
  return [...values, ...tools];
}
