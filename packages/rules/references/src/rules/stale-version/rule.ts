import { defineRule } from "@loadlint/core";
import { listOf } from "@loadlint/kit";
import { endOf, type Snippet } from "../../reading/passages.ts";
import type { Stale } from "../../repeats.ts";
import {
  type Declaration,
  declarationsOf,
  faultyManifestsOf,
  keyOf,
  lockedFor,
} from "../../stale/declared/index.ts";
import { inReach } from "../../stale/projects.ts";
import { reportStale, type Scope } from "../../stale/scope.ts";
import { isAside, statementAt } from "../../stale/statements.ts";
import { type Claim, claimsIn } from "./claims.ts";
import { statesOwnVersion } from "./evidence.ts";
import { ALIASES, NOT_THE_PACKAGE, RUNTIMES, WELL_KNOWN } from "./names.ts";
import { contradiction, isPast, lowestOf, minorsApart } from "./verdict.ts";

const messages = {
  stale:
    "This says {{name}} {{stated}}, but {{file}} has {{declared}}, so an agent works to the wrong version. Update the number or leave it out.",
  drifted:
    "This says {{name}} {{stated}}, but {{file}} has {{declared}}. The same goes for {{others}}. Update the numbers or leave them out.",
};

export default defineRule({
  meta: {
    description: "A stated version of a runtime, tool or dependency that a manifest contradicts.",
    group: "content",
    messages,
    roles: ["instructions", "page"],
    foldsCopies: true,
    fixable: true,
  },
  visit: (context) => reportStale(context, staleVersions),
});

/** What a claim is about. */
interface Subject {
  name: Snippet;
  key: string;
  isWellKnown: boolean;
  declarations: Declaration[];
}

function subjectOf(scope: Scope, { names, version, isBare }: Claim): Subject | undefined {
  for (const name of names) {
    const spoken = keyOf(name.text);
    const keys = [spoken, spoken.replace(/js$/, ""), ...(ALIASES.get(spoken) ?? [])];
    const isWellKnown = keys.some((each) => WELL_KNOWN.has(each));
    // "the next 3" and "express 2 ideas" name nothing.
    const isWord = /^(?:next|express|react|node)$/.test(name.text);
    if (NOT_THE_PACKAGE.has(spoken) || (isBare && (!isWellKnown || isWord))) continue;
    // "Python v1" is a generation of the project.
    if (/^(?:python|go|rust)$/.test(spoken) && !version.text.includes(".")) continue;
    const [faulty] = isWellKnown ? inReach(scope, faultyManifestsOf(scope.repository)) : [];
    if (faulty) scope.skip(`versions not checked against ${faulty.path}, which does not parse`);
    const declared = declarationsOf(scope.repository);
    const key = keys.find((each) => declared.has(each));
    if (key === undefined) continue;
    const all = scope.repository.remember(`declared ${spoken}`, () =>
      keys.flatMap((each) => declared.get(each) ?? []),
    );
    const declarations = inReach(scope, all);
    return { name, key, isWellKnown: isWellKnown || RUNTIMES.has(key), declarations };
  }
  return undefined;
}

function contradictionOf(scope: Scope, claim: Claim, { declarations, isWellKnown }: Subject) {
  const stated = claim.version.text;
  const found = contradiction(claim, declarations);
  // A number ahead of a little-known package is more often that of the product that the package talks to.
  if (found) return isWellKnown || isPast(found, stated) ? found : undefined;
  // The manifest may allow a major version that the lock file has left behind.
  if (claim.isFloor || declarations.some((each) => !/^(?:>=[\d.]+)?$/.test(each.range))) return undefined;
  const [major = ""] = stated.split(".");
  const locked = declarations.flatMap((each) => lockedFor(scope.repository, each));
  return locked.every((each) => isPast(each, major)) ? locked[0] : undefined;
}

type Mention = Stale<keyof typeof messages> & { name: string; isDrift: boolean; isSlight: boolean };

/** A list that was copied from a manifest and has fallen behind it is one problem. */
function withDriftMerged(mentions: Mention[]): Mention[] {
  const names = new Map(mentions.filter(({ isDrift }) => isDrift).map(({ cause, name }) => [cause, name]));
  if (names.size < 2) return mentions;
  const others = listOf([...names.values()].slice(1));
  return mentions.map((each) =>
    each.isDrift
      ? {
          ...each,
          messageId: "drifted",
          cause: "minor versions",
          data: { ...each.data, others },
          remedy: undefined,
        }
      : each,
  );
}

function staleVersions(scope: Scope): Mention[] {
  const { document, repository } = scope;
  if (declarationsOf(repository).size === 0 && faultyManifestsOf(repository).length === 0) return [];
  const mentions: Mention[] = [];
  // A file that gives the right version somewhere names the others for contrast.
  const statedRightly = new Set<string>();
  // The right major version says nothing about a wrong minor one.
  const statedInFull = new Set<string>();
  const statedAsOwn = new Set<string>();
  for (const claim of claimsIn(document.text)) {
    const subject = subjectOf(scope, claim);
    if (!subject) continue;
    const { name, key } = subject;
    const { version } = claim;
    const declaration = contradictionOf(scope, claim, subject);
    if (!declaration) {
      if (!claim.isFloor) statedRightly.add(key);
      if (!claim.isFloor && version.text.includes(".")) statedInFull.add(key);
      continue;
    }
    const minors = declaration.kind === "dependency" ? minorsApart(declaration, version.text) : undefined;
    // The next routine update would put the text one release behind again.
    const isSlight = minors === 1 && !version.text.startsWith("0.");
    const statement = statementAt(document, [name.start, endOf(version)]);
    if (!statement) continue;
    // Once the file has given a version as its own, its fix also mends the prose that repeats it.
    const series = `${key} ${version.text.split(".", RUNTIMES.has(key) ? 2 : 1)}`;
    if (statesOwnVersion(scope, statement, claim)) statedAsOwn.add(series);
    else if (!statedAsOwn.has(series) || isAside(document, statement)) continue;
    mentions.push({
      messageId: "stale",
      cause: key,
      at: version,
      data: { name: name.text, stated: version.text, file: declaration.path, declared: declaration.written },
      remedy: { safety: "suggestion", replace: version, by: lowestOf(declaration, version.text) },
      name: name.text,
      isDrift: minors !== undefined,
      isSlight,
    });
  }
  const stale = mentions.filter(({ cause, isDrift }) => !(isDrift ? statedInFull : statedRightly).has(cause));
  // Whoever updates the list for a greater drift may as well update all of it.
  const isDue = stale.some(({ isDrift, isSlight }) => isDrift && !isSlight);
  return withDriftMerged(isDue ? stale : stale.filter(({ isSlight }) => !isSlight));
}
