import { below, inFolder, isWithin, memoize, wordSet } from "@loadlint/kit";
import type { Miss, Repository } from "./repository.ts";

/** Folders that tools fill, whether or not a `.gitignore` says so. */
const MADE_BY_TOOLS = wordSet(`
  .git node_modules dist build out output target obj coverage htmlcov vendor venv .venv __pycache__ .next .nuxt
  .svelte-kit .turbo .cache .output .gradle _build _site zig-out tmp temp logs generated __generated__
  bower_components third_party site-packages Pods .yarn
`);
const LOCAL_OR_GENERATED =
  /^\.env(?!.*(?:example|sample|template))|(?<!compose)\.(?:local|generated|gen)(?:\.|$)|\.(?:log|pid)$/;

const TEMPLATE_MARKS = ["example", "sample", "template", "dist", "in"];

/** The files that a local copy, or a built file, of this name would be made from. */
const templatesOf = (name: string): string[] =>
  TEMPLATE_MARKS.flatMap((mark) => [`${name}.${mark}`, name.replace(/(?=\.\w+$)/, `.${mark}`)]);

const listedIn = memoize((names: readonly string[]) => ({
  listed: new Set(names),
  hasTemplates: names.some((name) => name.split(".").some((part) => TEMPLATE_MARKS.includes(part))),
}));

const submodulesOf = memoize((repository: Repository) =>
  Array.from(
    repository.openOwn(".gitmodules")?.text.matchAll(/^[ \t]*path[ \t]*=(.*)/gm) ?? [],
    ([, path = ""]) => path.trim().replace(/^"|\/?"?$/g, ""),
  ),
);

/** Whether a path that the repository lacks may still be there: built, ignored, not checked out, or in another repository. */
export function mayExistUnseen(repository: Repository, { folder, rest }: Miss): boolean {
  if (rest.some((name) => name === ".." || MADE_BY_TOOLS.has(name) || LOCAL_OR_GENERATED.test(name)))
    return true;
  // A few built files may be committed, and the rest not.
  if (/(?:^|\/)dist(?:\/|$)/.test(folder)) return true;
  const names = rest.filter((name) => name !== ".");
  const path = inFolder(folder, names.join("/"));
  const [first = ""] = names;
  const { files } = repository;
  if (files.isAbsent(path)) return true;
  const { listed, hasTemplates } = listedIn(files.list(folder));
  // The inventory leaves out empty folders and nested repositories.
  if (
    listed.has(first) &&
    (files.stat(path) !== "missing" || files.list(inFolder(folder, first)).includes(".git"))
  )
    return true;
  if (hasTemplates && templatesOf(first).some((name) => name !== first && listed.has(name))) return true;
  if (submodulesOf(repository).some((module) => isWithin(path, module) || isWithin(module, path)))
    return true;
  // `name/*.json` shows a folder that only ever holds ignored files.
  const isFilled = (above: string) =>
    files.open(inFolder(above, ".gitignore"))?.text.includes(`${below(above, path)}/*`);
  if ([".", folder].some(isFilled)) return true;
  // Nothing says whether the path is a folder, and `name/*` leaves git no folder to keep.
  return files.isIgnored(path) || files.isIgnored(`${path}/\0`);
}
