import { defineRule } from "@loadlint/core";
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
import { contradiction, isCount, isPast, lowestOf, minorsApart } from "./verdict.ts";

const messages = {
  stale:
    "This says {{name}} {{stated}}, but {{file}} has {{declared}}, so an agent works to the wrong version. Update the number or leave it out.",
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
    // A package's name of several words is no common noun.
    const isPlainName = isWellKnown ? !isWord : name.text.includes(" ");
    if (NOT_THE_PACKAGE.has(spoken) || (isBare && !isPlainName)) continue;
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

function contradictionOf(scope: Scope, claim: Claim, { name, declarations, isWellKnown }: Subject) {
  const stated = claim.version.text;
  const found = contradiction(claim, declarations);
  if (found && isCount(claim, found)) return undefined;
  // A number ahead of a little-known package is more often that of the product that the package talks to.
  if (found) return isWellKnown || name.text.startsWith("@") || isPast(found, stated) ? found : undefined;
  // The manifest may allow a major version that the lock file has left behind.
  if (claim.isFloor || declarations.some((each) => !/^(?:>=[\d.]+)?$/.test(each.range))) return undefined;
  const [major = ""] = stated.split(".");
  const locked = declarations.flatMap((each) => lockedFor(scope.repository, each));
  return locked.every((each) => isPast(each, major)) ? locked[0] : undefined;
}

type Mention = Stale<keyof typeof messages> & { isDrift: boolean };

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
    // Routine updates move the minor version. Before 1.0, several of them, or one in Cargo, change how a library is used.
    const breaksFrom = declaration.path.endsWith("Cargo.toml") ? 1 : 2;
    if (minors !== undefined && (minors < breaksFrom || !version.text.startsWith("0."))) continue;
    // A minor version in the hundreds counts releases, and breaks nothing.
    if (minors !== undefined && /^0\.\d{3}/.test(version.text)) continue;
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
      isDrift: minors !== undefined,
    });
  }
  return mentions.filter(({ cause, isDrift }) => !(isDrift ? statedInFull : statedRightly).has(cause));
}
