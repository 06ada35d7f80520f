import { hasBlank } from "../../reading/placeholders.ts";
import { inReach, ownFilesNamed } from "../../stale/projects.ts";
import type { Scope } from "../../stale/scope.ts";
import { isAside, matchesIn, type Named, statementAt } from "../../stale/statements.ts";

/** "`Stat` type in `types.go`" and "`load()` (`io.py`)": the brackets or the noun show that it is a name in the code. */
const PLACED =
  /`([A-Za-z_]\w{2,80})(?:\(\)`|` (?:type|interface|class|struct|trait|enum|function|method|hook|helper|constant)) (?:(?:is |lives |defined )*(?:in|from) |\()`([\w./-]{1,200}\.(?:[cm]?[jt]sx?|py|go|rs))`/g;
/** The file hands on names that it does not spell out. */
const PASSES_ON = /\bexport \*|\bimport \*\s*$|::\*;|\bmodule\.exports = require/m;
/** The name is one of several, is still to be written or used there, or is ruled out. */
const NO_CLAIM =
  /§(?:,|,? and|,? or) $|\b(?:no|not|never|avoid|if|new|call|(?:add|create|define|write|put|register)(?: an?| the)?(?= $))\b|n't/i;
const MOST_NAMESAKES = 5;

/** The names that the text places in a file which does not have them. */
export function misplacedNames(scope: Scope): (Named & { file: string })[] {
  const { document, repository } = scope;
  return matchesIn(document.text, PLACED).flatMap(({ index, 1: text = "", 2: ending = "" }) => {
    const paths = inReach(scope, ownFilesNamed(repository, [ending.replace(/^\.\//, "")]));
    const [file] = paths;
    if (!file || paths.length > MOST_NAMESAKES || hasBlank(text)) return [];
    const name = new RegExp(String.raw`\b${text}\b`);
    const mayHold = (path: string) => {
      const code = repository.openOwn(path)?.text;
      return code === undefined || name.test(code) || PASSES_ON.test(code);
    };
    if (paths.some(mayHold)) return [];
    const start = index + 1;
    const statement = statementAt(document, [start, start + text.length]);
    const isClaim =
      statement && !statement.block && !NO_CLAIM.test(statement.before) && !isAside(document, statement);
    return isClaim ? { text, start, statement, file: paths.length > 1 ? ending : file } : [];
  });
}
