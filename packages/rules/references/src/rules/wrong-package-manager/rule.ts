import { defineRule } from "@loadlint/core";
import { inFolder, nameOf } from "@loadlint/kit";
import { isScriptExcused } from "../../excuses/scripts.ts";
import { endOf } from "../../reading/passages.ts";
import type { Stale } from "../../repeats.ts";
import { placesOf } from "../../repository/places.ts";
import { reportStale, type Scope } from "../../stale/scope.ts";
import { isAside, statementAt } from "../../stale/statements.ts";
import { isBrief } from "../../repository/shipped.ts";
import { readManifest } from "../../tasks/manifests.ts";
import { type Demand, projectsIn, rivalDemand } from "./demand.ts";
import { MANAGERS } from "./managers.ts";
import { type Use, usesOf } from "./uses.ts";

const messages = {
  named:
    "This says {{used}}, but {{file}} demands {{demanded}}, so an agent uses the wrong package manager. Write the commands for {{demanded}}.",
  locked:
    "This says {{used}}, but the only lock file is {{file}}, so an agent ignores the locked versions. Write the commands for {{demanded}}.",
};

const MANAGER = /\b(?:p?npm|yarn|bun|uv|poetry|pdm|pipenv)\b/gi;

/** The sentence tells what a program does, and asks nothing of the reader. */
const DESCRIBES = /\b(?:(?:is|are) (?!managed)\w+ed|runs|calls|invokes|spawns|executes|users?|consumers?)\b/;

export default defineRule({
  meta: {
    description: "Commands of one package manager where the repository demands another.",
    group: "content",
    messages,
    roles: ["instructions", "page"],
    foldsCopies: true,
  },
  visit: (context) => reportStale(context, wrongUses),
});

/** The demand that a use goes against, in every project that it may be meant for. */
function demandAgainst({ document, repository, homes, mayBeGeneric }: Scope, use: Use): Demand | undefined {
  const { manager, folders, script, at } = use;
  const places = placesOf(repository, homes, folders);
  const below = places.flatMap((place) => projectsIn(repository, place, manager));
  const own = below.filter((project) => places.includes(project));
  const fits = (folder: string) =>
    script === undefined || readManifest(repository, inFolder(folder, manager.manifest))?.scripts.has(script);
  const meant = own.some(fits) ? own : below;
  const first = meant.find(fits);
  const demand = first === undefined ? undefined : rivalDemand(repository, first, manager);
  if (!demand || meant.some((folder) => fits(folder) && !rivalDemand(repository, folder, manager)))
    return undefined;
  // A section about a package may leave out the `cd` into it.
  const section = document.text
    .slice(...(statementAt(document, [at.start, endOf(at)])?.passage.section ?? [0, 0]))
    .toLowerCase();
  const isExempt = (folder: string) =>
    !rivalDemand(repository, folder, manager) && section.includes(nameOf(folder).toLowerCase());
  if (below.some(isExempt)) return undefined;
  // Any manager can run a script, so neither a lock file alone nor a sample in a rule file tells against that.
  return script === undefined || (demand.isNamed && !mayBeGeneric) ? demand : undefined;
}

/** A test of the bare text, which spares most files a parse: it names a manager that a project in reach rules out. */
function namesRival({ document, repository, homes }: Scope): boolean {
  const names = new Set(document.text.match(MANAGER)?.map((name) => name.toLowerCase()));
  return MANAGERS.some(
    (manager) =>
      names.has(manager.name) &&
      homes.some((home) =>
        projectsIn(repository, home, manager).some((each) => rivalDemand(repository, each, manager)),
      ),
  );
}

function wrongUses(scope: Scope): Stale<keyof typeof messages>[] {
  const { document } = scope;
  if (!namesRival(scope)) return [];
  const uses = usesOf(document);
  // Any manager runs a script, so a long file that installs nothing with it does no harm.
  if (!isBrief(document) && uses.every(({ script }) => script !== undefined)) return [];
  return uses.flatMap((use) => {
    const { at, manager } = use;
    const demand = demandAgainst(scope, use);
    const statement = demand && statementAt(document, [at.start, endOf(at)]);
    if (!demand || !statement) return [];
    const { passage } = statement;
    if (isAside(document, statement) || isScriptExcused(document, statement, passage)) return [];
    // Beside the right manager, the other is an alternative, a contrast or a deliberate exception.
    const right = new RegExp(String.raw`\b${demand.manager.name}\b`, "i");
    const near = use.script === undefined ? document.text.slice(...passage.section) : document.text;
    if (right.test(near) || DESCRIBES.test(statement.before)) return [];
    return {
      messageId: demand.isNamed ? "named" : "locked",
      cause: `${manager.name} ${demand.file}`,
      at,
      data: { used: manager.name, demanded: demand.manager.name, file: demand.file },
    } as const;
  });
}
