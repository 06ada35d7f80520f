import type { Document } from "@loadlint/core";
import { inFolder, isSample, memoize, nameOf } from "@loadlint/kit";
import { FOREIGN_EXCUSE } from "../../excuses/languages.ts";
import { isIntroducedAsAbsent } from "../../excuses/paths.ts";
import { isUnderNaming } from "../../excuses/sections.ts";
import { takeWhere } from "../../lists.ts";
import { endOf, partsOf, type Passage, type Snippet } from "../../reading/passages.ts";
import { isPlaceholder } from "../../reading/placeholders.ts";
import { type DrawnEntry, parseTreeDrawing } from "../../reading/tree-drawing.ts";
import { extensionOf } from "../../repository/paths.ts";
import type { Repository } from "../../repository/repository.ts";
import { mayExistUnseen } from "../../repository/unseen.ts";
import { isAgentConvention } from "./conventions.ts";
import { bare } from "./mentions.ts";
import { isProductName, pathIn, shapeOf } from "./path-shape.ts";
import { isMadeAtRunTime, isPrescribed, isStockFolder } from "./prescribed.ts";
import type { Scope } from "./scope.ts";
import { missing, type StalePath, wrongCase } from "./verdict.ts";

const DRAWN_IN = /^(?:|text|txt|plain|plaintext|tree|ascii|none|sh|bash|shell|console|markdown|md)$/;
const NOT_THERE =
  /generated|created|ignored|optional|planned|future|todo|not yet|to be|runtime(?:\)| data| state| files)|at runtime|\btbd\b|\blater\b|(?:week|phase) \d|output|symlink|submodule|removed|deleted|not here|\bif |\((?:new|when \w+)\)|example:|e\.g\./i;
/** The top of a box in a diagram, which a tree has no use for. */
const BOX = /┌─+┐/;
const MOST_PLACES = 12;
const FOUND_FOR_EACH_ABSENT = 8;
const EXACT_FROM = 10;

const isSaidAbsent = (remark: string): boolean => NOT_THERE.test(remark) || FOREIGN_EXCUSE.test(remark);

const drawingsOf = memoize((document: Document) =>
  partsOf(document).blocks.flatMap(({ language, lines, passage }) => {
    const isTree = DRAWN_IN.test(language) && !lines.some(({ text }) => BOX.test(text));
    const roots = isTree ? parseTreeDrawing(lines) : [];
    return roots.length > 0 ? [{ roots, passage }] : [];
  }),
);

/** How well a drawing matches the repository when laid over one folder. */
interface Fit {
  found: number;
  absent: number;
  /** How many of the absent are folders that any layout has, drawn with no file in them. */
  stock: number;
  /** How many are source files with a made-up name, which show that the drawing is a sketch. */
  blanks: number;
  /** In an exact drawing, an entry that could be a place for things to come is stale like any other. */
  stale: ((isExact: boolean) => StalePath | undefined)[];
}

/** The stale entries of each tree drawing. A missing folder stands for all that is drawn inside it. */
export function staleDrawnPaths(scope: Scope): StalePath[][] {
  const { document } = scope;
  return drawingsOf(document).map(({ roots, passage }) => {
    if (!roots.some((root) => mayFit(scope.repository, root))) return [];
    const { found, absent, stock, blanks, stale } = bestFit(scope, roots, passage);
    const isExact = scope.isRoot && found >= absent * EXACT_FROM;
    const isStock = !isExact && (blanks > 0 || (stock > 1 && stock * 3 >= absent));
    // A drawing that fails to match in these ways shows something else: a template, a plan or a user's project.
    if (stale.length === 0 || found === 0 || absent > found || isStock) return [];
    const isUnnamed = roots.length === 1 && isAnyProject(bare(roots[0]?.text ?? ""));
    if (isUnnamed && found < absent * FOUND_FOR_EACH_ABSENT) return [];
    const paths = stale.flatMap((judge) => judge(isExact) ?? []);
    return paths.length === 0 ||
      isIntroducedAsAbsent(document, passage) ||
      isPrescribed(document, passage) ||
      isUnderNaming(document, passage)
      ? []
      : paths;
  });
}

/** Whether the repository has the first name of an entry, or of one just below it, anywhere. */
const mayFit = ({ paths }: Repository, root: DrawnEntry): boolean =>
  [root, ...root.children].some(({ text }) => paths.endingLike(bare(text).split("/", 1)[0] ?? "").length > 0);

const isAnyProject = (name: string): boolean =>
  /^[<[{]|^(?:project|repo)(?:[-_]root)?$/i.test(name) || isPlaceholder(name);

function bestFit(scope: Scope, roots: DrawnEntry[], passage: Passage): Fit {
  const folders = [...new Set([...scope.bases, ...scope.near(passage)])];
  const [top] = roots;
  const [home = "."] = scope.bases;
  if (
    top &&
    roots.length === 1 &&
    top.text === `${nameOf(home)}/` &&
    !scope.repository.paths.isFolder(`${home}/${nameOf(home)}`)
  )
    return lay(scope, top.children, home);
  const fits = folders.map((folder) => lay(scope, roots, folder));
  if (top?.children.length && roots.length === 1) {
    const deeper = takeWhere(
      scope.repository.paths.endingWith(bare(top.text)),
      (path) => !isSample(`${path}/`),
      MOST_PLACES,
    );
    // The top line may be the end of a longer path, or the name that the repository is cloned under.
    const isCloneName = /^(?:[^/~]*\/?|\.\/|\/[^/]+\/?)$/.test(top.text) && !/^\.\w/.test(top.text);
    for (const folder of isCloneName ? [...deeper, ...folders] : deeper)
      fits.push(lay(scope, top.children, folder));
  }
  return fits.reduce((a, b) => (b.found > a.found || (b.found === a.found && b.absent < a.absent) ? b : a));
}

/** Elsewhere, a folder that is drawn without files is as often one that is yet to be filled. */
const isInCode = ({ paths }: Repository, folder: string): boolean =>
  folder !== "." &&
  (/(?:^|\/)(?:src|apps|packages|crates|internal|components)(?:\/|$)/.test(folder) ||
    [...paths.namesIn(folder)].some((name) => shapeOf(name) === "source" && !/\.mdx?$/.test(name)));

const holdsFiles = ({ children }: DrawnEntry): boolean =>
  children.some((child) => shapeOf(child.text) === "source" || holdsFiles(child));

function lay(scope: Scope, entries: DrawnEntry[], folder: string, outer?: Fit): Fit {
  const { repository } = scope;
  const isTop = outer === undefined;
  const fit: Fit = outer ?? { found: 0, absent: 0, stock: 0, blanks: 0, stale: [] };
  let isAnyReal: boolean | undefined;
  const hasRealSibling = () =>
    (isAnyReal ??= entries.some(({ text }) => repository.lookUp(folder, text).status === "found"));
  for (const entry of entries) {
    if (entry.text.endsWith(",")) {
      const row = { text: entry.text + entry.remark, start: entry.start };
      fit.stale.push(...staleInRow(repository, row, folder));
    }
    // Route folders such as `(shop)/` and `[id]/` look like blanks, unless they are there.
    const route = /^[([]/.test(entry.text) ? repository.lookUp(folder, entry.text) : undefined;
    if (route?.status === "found") lay(scope, entry.children, route.path, fit);
    const name = entry.text === "." || entry.text === "./" ? entry : pathIn(entry);
    if (!name || name.text.startsWith("/")) continue;
    // In a tree, `auth.js` is a file, and only `Next.js` a caption.
    if (/^[A-Z]/.test(name.text) && isProductName(name.text)) continue;
    const lookup = repository.lookUp(folder, name.text);
    const shape = shapeOf(name.text);
    const isSure = shape !== "unclear";
    if (lookup.status === "found" || (lookup.status === "wrong-case" && isSure)) {
      if (lookup.path !== folder) fit.found++;
      if (lookup.status === "wrong-case")
        fit.stale.push(() => wrongCase(name, lookup, repository.hasOneSpelling(lookup.path)));
      const remark = { text: entry.remark, start: endOf(entry) };
      if (repository.paths.isFolder(lookup.path))
        fit.stale.push(...staleInRow(repository, remark, lookup.path));
      lay(scope, entry.children, lookup.path, fit);
    } else if (lookup.status === "missing" && isSure) {
      const path = inFolder(lookup.folder, lookup.rest.join("/"));
      const isEmpty = shape === "folder" && !holdsFiles(entry);
      fit.absent++;
      const isStock = isEmpty && isStockFolder(path);
      if (isStock) fit.stock++;
      if (!isTop && shape === "source" && isPlaceholder(name.text)) fit.blanks++;
      fit.stale.push((isExact) => {
        if (isPlaceholder(name.text) || isSaidAbsent(entry.remark) || mayExistUnseen(repository, lookup))
          return undefined;
        if (!holdsFiles(entry) && isMadeAtRunTime(path, shape)) return undefined;
        const [, place] = /([\w-]+)\/(?!\w)/.exec(entry.remark) ?? [];
        if (place && repository.lookUp(folder, `${place}/${name.text}`).status === "found") return undefined;
        // Nothing else shows that a name at the top of a drawing is a path at all.
        if (isTop && lookup.matched === 0 && !hasRealSibling()) return undefined;
        // Tools make their hidden folders when they need them.
        const isListed = isExact && !(isEmpty && path.startsWith("."));
        const mayBeToCome =
          isStock ||
          isAgentConvention(scope.agents, path) ||
          (isEmpty && !isInCode(repository, lookup.folder));
        if (mayBeToCome && !isListed) return undefined;
        // A diagram that is no tree may mix names from several folders.
        if (
          ((isTop && isEmpty) || bare(name.text).includes("/")) &&
          scope.bases.some((base) => repository.lookUp(base, name.text).status === "found")
        )
          return undefined;
        return missing(repository, name, path, path);
      });
    }
  }
  return fit;
}

/** The stale names in a row of a folder's files, as in `lib/  # read.ts, write.ts`, if half or more are there. */
function staleInRow(repository: Repository, row: Snippet, folder: string): Fit["stale"] {
  if (!row.text.includes(",") || isSaidAbsent(row.text)) return [];
  const files = Array.from(row.text.matchAll(/[^\s,()]+/g)).flatMap((word) => {
    const name = pathIn({ text: word[0], start: row.start + word.index });
    const isFile = name && /^\w[^/]*$/.test(name.text) && shapeOf(name.text) !== "unclear";
    return isFile ? [{ name, lookup: repository.lookUp(folder, name.text) }] : [];
  });
  const types = files.flatMap(({ name, lookup }) =>
    lookup.status === "found" ? extensionOf(name.text) : [],
  );
  if (types.length * 2 < files.length) return [];
  const kin = new Set(types);
  return files.map(({ name, lookup }) => () => {
    if (lookup.status !== "missing" || !kin.has(extensionOf(name.text))) return undefined;
    // The remark on a folder may name a file that lies deeper, or somewhere else.
    if (repository.paths.endingLike(name.text).some(repository.isPresent)) return undefined;
    if (isPlaceholder(name.text) || mayExistUnseen(repository, lookup)) return undefined;
    const path = inFolder(folder, name.text);
    // A module that has become a package is still there.
    if (repository.paths.isFolder(path.replace(/\.\w+$/, ""))) return undefined;
    return missing(repository, name, path, path);
  });
}
