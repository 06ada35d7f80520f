import { folderOf, isWithin, memoize, nameOf } from "@loadlint/kit";
import { endOf } from "../../reading/passages.ts";
import { isPlaceholder } from "../../reading/placeholders.ts";
import type { Repository } from "../../repository/repository.ts";
import { absentAmong } from "../../stale/contents.ts";
import { ownFilesNamed } from "../../stale/projects.ts";
import type { Scope } from "../../stale/scope.ts";
import { isAside, lineAround, matchesIn, type Named, statementAt } from "../../stale/statements.ts";
import { readManifest } from "../../tasks/manifests.ts";
import { isDenied } from "./dead-names.ts";

const PACKAGE = /(?<=[\s`(*=])@[a-z][\w-]{0,60}\/[a-z](?:[\w-]{0,60}\w)?(?![\w*<{/@-]|\.\w)/g;

const workspaceOf = memoize((repository: Repository) => {
  const packages = ownFilesNamed(repository, ["package.json"]).flatMap((path) => {
    const manifest = readManifest(repository, path);
    return manifest ? { ...manifest, folder: folderOf(path) } : [];
  });
  return { packages, known: new Set(packages.flatMap(({ name, tools }) => [name, ...tools])) };
});

/** Whether the name is meant as a package of this repository, and not one that is published from another. */
function isMeantAsOwn({ repository, document }: Scope, { text, start, statement }: Named, all: Named[]) {
  const { packages } = workspaceOf(repository);
  const { before, after } = lineAround(document.text, [start, start + text.length]);
  const words = `${before} ${after}`.split(/[^\w-]+/);
  const kin = packages.filter(({ name }) => folderOf(name) === folderOf(text));
  const namesakes = packages.filter(({ name, folder }) => name && nameOf(folder) === nameOf(text));
  if (namesakes.some(({ folder }) => kin.length > 0 || isWithin(document.path, folder))) return true;
  if (namesakes.length > 0 && words.includes(nameOf(text))) return true;
  const near = all.filter((other) => other.statement.passage.section === statement.passage.section);
  return kin.filter(({ name }) => near.some((other) => other.text === name)).length > 1;
}

/** The mentions of workspace packages that no manifest, settings file or import has. */
export function deadPackages(scope: Scope): Named[] {
  const { document, repository } = scope;
  const words = matchesIn(document.text, PACKAGE).map(({ 0: text, index: start }) => ({ text, start }));
  if (words.length === 0) return [];
  const { packages, known } = workspaceOf(repository);
  const isSuspect = ({ text }: { text: string }) =>
    !known.has(text) &&
    !isPlaceholder(nameOf(text)) &&
    packages.some(({ name, folder }) => folderOf(name) === folderOf(text) || nameOf(folder) === nameOf(text));
  if (!words.some(isSuspect)) return [];
  const all = words.flatMap((word) => {
    const statement = statementAt(document, [word.start, endOf(word)]);
    return statement ? { ...word, statement } : [];
  });
  const claimed = all.filter(
    (each) =>
      isSuspect(each) &&
      !isDenied(each) &&
      !isAside(document, each.statement) &&
      isMeantAsOwn(scope, each, all),
  );
  const absent = absentAmong(
    scope,
    claimed.map(({ text }) => text),
  );
  return claimed.filter(({ text }) => absent.has(text));
}
