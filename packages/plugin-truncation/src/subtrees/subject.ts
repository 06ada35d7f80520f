import { posix } from "node:path";
import type { Files } from "@loadlint/core";
import { canOwnContext, packagesOf } from "./packages.ts";

const LEAST_MENTIONS = 4;
const MOST_MENTIONS = 200;

/** Words that a heading can add to a package's name and still be about that package alone. */
const FILLER =
  /^(?:the|package|crate|module|app|application|service|library|project|workspace|folder|directory|conventions|guidelines|rules|notes|development|architecture|\d+)$/;

/** Work that starts anywhere, even if the files it names lie in one package. */
const REPOSITORY_WIDE =
  /releas|publish|deploy|commit|pull request|review|secur|command|set ?up|install|rules|overview/i;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z\d]+/g) ?? [];

/** The paths in some text, without a closing slash or full stop. */
const pathsIn = (text: string): string[] =>
  (text.match(/[\w@./-]+/g) ?? [])
    .filter((token) => token.includes("/") && !token.startsWith("/") && token.length < 200)
    .map((token) => token.replace(/[./]+$/, ""))
    .filter(Boolean);

const isWithin = (path: string, folder: string): boolean => path === folder || path.startsWith(`${folder}/`);

const only = <Item>(items: readonly Item[]): Item | undefined =>
  new Set(items).size === 1 ? items[0] : undefined;

/** The one folder below `owner` that a section is about, judged by its heading and then by the paths it names. */
export function subtreeOf(files: Files, owner: string, title: string, body: string): string | undefined {
  const isBelow = (folder: string) => folder !== owner && (owner === "." || isWithin(folder, owner));
  const packages = packagesOf(files).filter(isBelow);

  const spelled = pathsIn(title)
    .map((path) => posix.join(owner, path))
    .filter((folder) => isBelow(folder) && canOwnContext(files, folder));
  if (spelled.length > 0) return only(spelled);

  const words = wordsOf(title.replace(/@[\w.-]+\//g, ""));
  const names = new Set([words.join(" "), words.filter((word) => !FILLER.test(word)).join(" ")]);
  names.delete("");
  const named = packages.filter((folder) => names.has(wordsOf(posix.basename(folder)).join(" ")));
  if (named.length > 0) return only(named);

  if (packages.length < 2 || REPOSITORY_WIDE.test(title)) return undefined;
  const mentioned = pathsIn(body)
    .slice(0, MOST_MENTIONS)
    .map((path) => posix.join(owner, path))
    .filter((path) => isBelow(path) && !path.startsWith("..") && files.stat(path) !== "missing")
    .map((path) => packages.findLast((folder) => isWithin(path, folder)));
  return mentioned.length >= LEAST_MENTIONS ? only(mentioned) : undefined;
}
