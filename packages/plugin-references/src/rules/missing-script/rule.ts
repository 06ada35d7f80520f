import { defineRule, type Document } from "@loadlint/core";
import { memoize } from "@loadlint/rule-kit";
import { commandsOf, enter } from "../../reading/commands.ts";
import { isScriptExcused } from "../../reading/excuses.ts";
import { endOf } from "../../reading/passages.ts";
import { isPlaceholder } from "../../reading/placeholders.ts";
import { mergeRepeats } from "../../repeats.ts";
import { homesOf } from "../../repository/homes.ts";
import { repositoryOf } from "../../repository/repository.ts";
import { just } from "../../tasks/just.ts";
import { make } from "../../tasks/make.ts";
import { packages } from "../../tasks/packages.ts";
import { fileLacking, type Use } from "./task-files.ts";

const RUNNERS = new Map(
  Object.entries({ npm: packages, pnpm: packages, yarn: packages, bun: packages, make, gmake: make, just }),
);
const NAME = /^[A-Za-z_](?:[\w:.-]{0,100}\w)?$/;
const STAND_IN = /^(?:script|command|cmd|task|[A-Z_]+)$/;

const usesOf = memoize((document: Document): Use[] =>
  commandsOf(document).flatMap((command) => {
    const runner = RUNNERS.get(command.program.text);
    if (!runner || command.mayFail) return [];
    return runner
      .calls(command)
      .filter(({ name }) => NAME.test(name.text))
      .map((call) => {
        const folders =
          call.directory === undefined ? command.folders : enter(command.folders, call.directory);
        return { runner, call, command, folders };
      });
  }),
);

export default defineRule({
  meta: {
    description: "Reports a package script, make target or just recipe that does not exist.",
    group: "content",
    messages: {
      missing:
        '{{file}} has no {{kind}} "{{name}}", so this command fails when an agent runs it. Update or remove it.',
      missingEverywhere:
        'No package that this command selects has the script "{{name}}", so it runs nothing. Update or remove it.',
    },
  },
  check(context) {
    for (const document of context.documents) {
      const uses = usesOf(document);
      if (uses.length === 0) continue;
      const scope = {
        document,
        uses,
        repository: repositoryOf(context.files),
        homes: homesOf(context, document),
      };
      const excused = new Set<string>();
      const stale = uses.flatMap((use) => {
        const { runner, call, command } = use;
        const name = call.name.text;
        const lacking = fileLacking(scope, use);
        if (!lacking || STAND_IN.test(name) || isPlaceholder(name)) return [];
        if (isScriptExcused(document.text, [command.program.start, endOf(call.name)], command.passage))
          excused.add(name);
        const messageId = lacking.isOneOfMany ? ("missingEverywhere" as const) : ("missing" as const);
        const data = { name, kind: runner.kind, file: lacking.file };
        return [{ messageId, cause: `${lacking.file} ${name}`, at: call.name, data }];
      });
      const open = stale.filter(({ data }) => !excused.has(data.name));
      for (const finding of mergeRepeats(document, open)) context.report(finding);
    }
  },
});
