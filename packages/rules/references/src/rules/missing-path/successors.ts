import { folderOf, inFolder, nameOf } from "@loadlint/kit";
import { takeWhere } from "../../lists.ts";
import type { Miss, Repository } from "../../repository/repository.ts";
import { bare } from "./mentions.ts";

const SETTINGS_FORMATS = ["json", "jsonc", "yaml", "yml", "toml"];
const SCRIPT_EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mjs"];
const ANY_SETTINGS = /^(?:config|settings|package|manifest|data|index|app|schema|openapi)$/;
const MOST_NAMESAKES = 200;

/** Whether a folder that the text places in `src/` is now somewhere else. */
export const hasLeftSources = ({ paths }: Repository, text: string): boolean =>
  /^src\/.+\/$/.test(text) && paths.endingWith(text.slice(4, -1)).some((path) => paths.isFolder(path));

/** Whether the one settings file of this name is in another format, as `kiln.json` is for `kiln.yaml`. */
export function hasChangedFormat({ paths }: Repository, text: string): boolean {
  const [, stem = "", format = ""] = /^([^/]+)\.(\w+)$/.exec(text) ?? [];
  if (!SETTINGS_FORMATS.includes(format) || ANY_SETTINGS.test(stem)) return false;
  return SETTINGS_FORMATS.flatMap((other) => paths.endingWith(`${stem}.${other}`)).length === 1;
}

/** Whether two paths that start and end alike differ by one folder more or less, or by a plural `s`. */
function isOneStepOff(a: string[], b: string[]): boolean {
  const [long, short] = a.length < b.length ? [b, a] : [a, b];
  const at = long.findIndex((name, index) => name !== short[index]);
  if (at < 1 || at === long.length - 1) return false;
  const rest = long.slice(at + 1).join("/");
  if (long.length > short.length) return rest === short.slice(at).join("/");
  return (
    rest === short.slice(at + 1).join("/") &&
    [`${long[at]}s`, long[at]?.replace(/s$/, "")].includes(short[at])
  );
}

/** The one path that is a single step off a dead one, as `ui/src/hooks` is off `ui/hooks`, and `a.tsx` off `a.ts`. */
export function twinOf(repository: Repository, { folder, matched, rest }: Miss): string | undefined {
  const path = inFolder(folder, rest.join("/"));
  const scripts = SCRIPT_EXTENSIONS.some((each) => path.endsWith(each)) ? SCRIPT_EXTENSIONS : [];
  const [heir, rival] = scripts
    .map((each) => path.replace(/\.\w+$/, each))
    .filter((each) => repository.paths.namesIn(folderOf(each)).has(nameOf(each)));
  if (heir && !rival && repository.isPresent(heir)) return heir;
  const names = path.split("/");
  // Two names with no extension are as often an import as a path.
  if (matched === 0 || names.length < 3 || (matched + rest.length < 3 && !rest.join().includes(".")))
    return undefined;
  const namesakes = repository.paths.endingWith(names.at(-1) ?? "").slice(0, MOST_NAMESAKES);
  const isTwin = (other: string) => isOneStepOff(names, other.split("/")) && repository.isPresent(other);
  const [only, second] = takeWhere(namesakes, isTwin, 2);
  return second ? undefined : only;
}

/** Whether the file lives on: under its name in another folder, as a folder of modules, or in another language. */
export function hasSuccessor(repository: Repository, text: string, miss: Miss): boolean {
  const { folder, matched, rest } = miss;
  const name = nameOf(bare(text));
  if (repository.onlyFileNamed(name) || (matched === 0 && hasLeftSources(repository, text))) return true;
  if (hasChangedFormat(repository, text) || twinOf(repository, miss)) return true;
  const stem = name.replace(/\.\w+$/, "");
  if (stem === name) return false;
  if (!bare(text).includes("/")) return repository.paths.endingWith(stem).length === 1;
  const isHeir = (other: string) => other !== name && other.replace(/\.\w+$/, "") === stem;
  return matched > 0 && rest.length === 1 && [...repository.paths.namesIn(folder)].some(isHeir);
}
