import { folderOf } from "@loadlint/kit";
import { isScriptExcused } from "../../excuses/scripts.ts";
import { commandsOf } from "../../reading/commands.ts";
import { endOf } from "../../reading/passages.ts";
import { placesOf } from "../../repository/places.ts";
import { escaped, search } from "../../stale/contents.ts";
import { dataOf, stringsAt } from "../../stale/data.ts";
import { ownFilesNamed } from "../../stale/projects.ts";
import type { Scope } from "../../stale/scope.ts";
import { isAside, lineAround, MOST_MENTIONS, type Statement, statementAt } from "../../stale/statements.ts";
import { type Filter, filtersOf } from "./test-filters.ts";

const EXTENSIONS: Record<Filter["language"], string> = {
  Rust: "rs|toml",
  Go: "go",
  Python: "py|toml|ini|cfg|feature",
  JavaScript: "[cm]?[jt]sx?|feature",
};

const MAY_FILTER = /cargo (?:\S+ )?(?:test|nextest) | -run|\.py::| -[tgkm][ =]|--(?:test|grep)/;

/** The command shows how to pick a test, and any name would do. */
const SHOWS_THE_FORM =
  /\b(?:single|specific|particular|individual|one (?:test|case)|by (?:name|keyword|pattern)|pattern|matching|filter\w*|focused|subset)\b/i;

function showsTheForm(
  { document: { text } }: Scope,
  filter: Filter,
  { before, after, block, leads }: Statement,
) {
  const lines = block?.lines ?? [];
  const above = lines.findLast((line) => line.start < filter.start && line.text.trimStart().startsWith("#"));
  const line = lineAround(text, [filter.start, endOf(filter)]);
  const comment = block ? (/#.*/.exec(line.after)?.[0] ?? above?.text) : `${before} ${after}`;
  return SHOWS_THE_FORM.test(`${comment} ${leads[0]}`);
}

/** The start of the paths that a filter may match in. `undefined` for a crate that the repository lacks. */
function prefixOf({ repository }: Scope, { crate }: Filter): string | undefined {
  if (crate === undefined) return "";
  const manifest = ownFilesNamed(repository, ["Cargo.toml"]).find((path) => {
    const file = repository.files.open(path);
    return file && stringsAt(dataOf(file), "package.name")[0] === crate;
  });
  return manifest && (folderOf(manifest) === "." ? "" : `${folderOf(manifest)}/`);
}

function matchesNothing(scope: Scope, filter: Filter): boolean {
  const prefix = prefixOf(scope, filter);
  if (prefix === undefined) return false;
  const paths = new RegExp(`^${escaped(prefix)}.*\\.(?:${EXTENSIONS[filter.language]})$`);
  // A full title joins those of the suites around it, so each word is looked for alone.
  return filter.text.split(" ").some((word) => {
    const name = new RegExp(escaped(word).replaceAll("_", "[_ -]"), "i");
    if (search(scope, name, paths, 1)?.length !== 0) return false;
    // A test may be named after its file, or after the data file that it is made from.
    const all = scope.repository.files.glob("**");
    return (
      all.some((path) => paths.test(path)) && !all.some((path) => path.startsWith(prefix) && name.test(path))
    );
  });
}

/** The test filters that can match no test. */
export function deadFilters(scope: Scope): Filter[] {
  const { document, repository, homes } = scope;
  if (!MAY_FILTER.test(document.text)) return [];
  const uses = commandsOf(document).flatMap((command) =>
    filtersOf(command).map((filter) => ({ command, filter })),
  );
  return uses.slice(0, MOST_MENTIONS).flatMap(({ command, filter }) => {
    const places = placesOf(repository, homes, command.folders);
    const statement = statementAt(document, [command.program.start, endOf(filter)]);
    const isDead =
      statement !== undefined &&
      places.length > 0 &&
      !showsTheForm(scope, filter, statement) &&
      !isAside(document, statement) &&
      !isScriptExcused(document, statement, statement.passage) &&
      matchesNothing(scope, filter);
    return isDead ? filter : [];
  });
}
