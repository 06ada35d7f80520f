import type { Document } from "@loadlint/core";
import { memoize } from "@loadlint/rule-kit";
import { isIntroducedAsAbsent } from "../../excuses/paths.ts";
import { partsOf } from "../../reading/passages.ts";
import { isPlaceholder } from "../../reading/placeholders.ts";
import { type DrawnEntry, parseTreeDrawing } from "../../reading/tree-drawing.ts";
import { childOf } from "../../repository/paths.ts";
import { mayExistUnseen } from "../../repository/unseen.ts";
import { bare } from "./mentions.ts";
import { pathIn, shapeOf } from "./path-shape.ts";
import type { Scope } from "./scope.ts";
import { missing, type StalePath, wrongCase } from "./verdict.ts";

const DRAWN_IN = /^(?:|text|txt|plain|plaintext|tree|ascii|none|sh|bash|shell|console|markdown|md)$/;
const NOT_THERE =
  /generated|created|ignored|optional|planned|future|todo|not yet|to be|runtime\)|at runtime|output|symlink|submodule|removed|if (?:any|present|needed)|\(new\)|example:|e\.g\./i;
const MOST_PLACES = 12;

const drawingsOf = memoize((document: Document) =>
  partsOf(document).blocks.flatMap(({ language, lines, passage }) => {
    const roots = DRAWN_IN.test(language) ? parseTreeDrawing(lines) : [];
    return roots.length > 0 ? [{ roots, passage }] : [];
  }),
);

/** How well a drawing matches the repository when laid over one folder. */
interface Fit {
  found: number;
  absent: number;
  stale: (() => StalePath | undefined)[];
}

/** The stale entries of a document's tree drawings. A missing folder stands for all that is drawn inside it. */
export function staleDrawnPaths(scope: Scope): StalePath[] {
  return drawingsOf(scope.document).flatMap(({ roots, passage }) => {
    const folders = [...new Set([...scope.bases, ...scope.near(passage)])];
    const fits = folders.map((folder) => lay(scope, roots, folder));
    const tops = roots.filter(({ children }) => children.length > 0);
    const [top] = tops;
    if (top && roots.length === 1) {
      const deeper = scope.repository.paths.endingWith(bare(top.text)).slice(0, MOST_PLACES);
      // The top line may be the end of a longer path, or the name that the repository is cloned under.
      const isCloneName = /^(?:[^/~]*\/?|\.\/|\/[^/]+\/?)$/.test(top.text) && !/^\.\w/.test(top.text);
      for (const folder of isCloneName ? [...deeper, ...folders] : deeper) {
        fits.push(lay(scope, top.children, folder));
      }
    }
    const best = fits.reduce((a, b) =>
      b.found > a.found || (b.found === a.found && b.absent < a.absent) ? b : a,
    );
    // A drawing that mostly fails to match shows something else: a template, a plan or a user's project.
    if (best.found === 0 || best.absent > (best.found < 3 ? best.found : best.found * 2)) return [];
    if (isIntroducedAsAbsent(scope.document.text, passage)) return [];
    return best.stale.flatMap((judge) => judge() ?? []);
  });
}

function lay(
  scope: Scope,
  entries: DrawnEntry[],
  folder: string,
  fit: Fit = { found: 0, absent: 0, stale: [] },
): Fit {
  const { repository } = scope;
  for (const entry of entries) {
    const name = entry.text === "." || entry.text === "./" ? entry : pathIn(entry);
    if (!name || name.text.startsWith("/")) continue;
    const lookup = repository.lookUp(folder, name.text);
    const isSure = shapeOf(name.text) !== "unclear";
    if (lookup.status === "found" || (lookup.status === "wrong-case" && isSure)) {
      if (lookup.path !== folder) fit.found++;
      if (lookup.status === "wrong-case") fit.stale.push(() => wrongCase(name, lookup.path, lookup.spelling));
      lay(scope, entry.children, lookup.path, fit);
    } else if (lookup.status === "missing" && isSure) {
      fit.absent++;
      fit.stale.push(() => {
        if (isPlaceholder(name.text) || NOT_THERE.test(entry.remark) || mayExistUnseen(repository, lookup))
          return undefined;
        const path = childOf(lookup.folder, lookup.rest.join("/"));
        return missing(repository, name, path, path);
      });
    }
  }
  return fit;
}
