import type { SourceFile } from "@loadlint/core";
import { addTo, inFolder, nameOf } from "@loadlint/kit";
import type { CodeBlock, Passage } from "../../reading/passages.ts";
import { hasBlank } from "../../reading/placeholders.ts";
import { needsCertainty } from "../../reading/roles.ts";
import { CODE, hasCode, search } from "../../stale/contents.ts";
import { inReach, ownFilesNamed } from "../../stale/projects.ts";
import type { Scope } from "../../stale/scope.ts";
import { contradicts, normal, valuesHeld } from "./held.ts";
import type { Mismatch } from "./mismatch.ts";
import { isSettingExcused, keysIn, type Setting, settingsIn } from "./quoted.ts";

const FILE =
  /(?<![\w./~@$-])(?:[\w.@/-]{1,200}\.(?:jsonc?|ya?ml|toml|ini|cfg|conf|properties|[cm]?[jt]sx?|py|go|rs|sh)|(?:[\w.-]+\/){0,8}\.(?:\w+rc|editorconfig|flake8))(?![\w/]|\.\w)/g;
const MOST_NAMESAKES = 40;
const MOST_READ = 2000;
const CONSTANT = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
const LONG_KEY = /^[a-z]+(?:[_-][a-z]|[A-Z])[\w-]+$/;
const SETTINGS_FILE = /^(?!.*(?:lock|example|sample)).*\.(?:toml|ya?ml|jsonc?|ini|cfg|config\.[cm]?[jt]s)$/;
/** In a program, a key of one word is as often a parameter or a local variable. */
const ONE_WORD = /^[a-z]+$/;
const PROGRAM = /^(?!.*(?:conf|settings|constants|defaults)).*\.(?:[cm]?[jt]sx?|py|go|rs)$/i;
const MOST_HOLDERS = 30;

/** The files that a name may stand for. */
function filesCalled(scope: Scope, name: string): SourceFile[] {
  // A bare `package.json` may be that of any package, and in a skill that of any project.
  if (!name.includes("/") && needsCertainty(scope.role)) return [];
  const { files } = scope.repository;
  const all = ownFilesNamed(scope.repository, [name.replace(/^\.?\//, "")]);
  if (all.length === 0) return [];
  const near = inReach(scope, all);
  const exact = scope.homes.map((home) => files.resolve(home, name)).filter((path) => near.includes(path));
  const meant = exact.length > 0 && name.includes("/") ? exact : near.length > 0 ? near : all;
  return meant.length > MOST_NAMESAKES ? [] : meant.flatMap((path) => files.open(path) ?? []);
}

/** The files that a passage names and, if they lack the key, those that its introduction or heading names. */
function holdersOf(scope: Scope, { keys, statement }: Setting): SourceFile[] {
  const { passage, block } = statement;
  const key = keys.at(-1) ?? "";
  for (let at: Passage | undefined = passage, step = 0; at && step < 3; at = at.parent, step++) {
    const [start, end] = at.range;
    // In a block, only a comment on the first line says which file it is.
    const words =
      at.kind === "code"
        ? (/^\s*(?:#|\/\/).*/.exec(block?.lines[0]?.text ?? "")?.[0] ?? "")
        : scope.document.text.slice(start, Math.min(end, start + MOST_READ));
    const holders = (words.match(FILE) ?? [])
      .flatMap((name) => filesCalled(scope, name))
      .filter(({ path }) => !(keys.length === 1 && ONE_WORD.test(key) && PROGRAM.test(path)))
      .filter((file) => keys.every((each) => file.text.includes(each)) && valuesHeld(file, key).length > 0);
    if (holders.length > 0) return holders;
  }
  return [];
}

/** A constant's name is particular enough to find its file by. */
function definersOf(scope: Scope, { keys: [key = "", more], value, isShellLike, statement }: Setting) {
  const isConstant = more === undefined && CONSTANT.test(key) && /^"?\d/.test(value.text);
  if (
    !isConstant ||
    isShellLike ||
    statement.block ||
    needsCertainty(scope.role) ||
    !hasCode(scope.repository)
  )
    return [];
  if (isSettingExcused(scope.document, statement)) return [];
  const found = search(scope, new RegExp(String.raw`\b${key}\b`), CODE, MOST_HOLDERS) ?? [];
  const definers = found.filter((file) => valuesHeld(file, key).length > 0);
  // A deployment or a test overrides a default, and does not change it.
  const isSource = ({ path }: { path: string }) =>
    /\.(?:[cm]?[jt]sx?|py|go|rs)$/.test(path) && !/test|spec/.test(path);
  return found.length < MOST_HOLDERS && definers.some(isSource)
    ? definers.toSorted((a, b) => Number(isSource(b)) - Number(isSource(a)))
    : [];
}

/** The settings files in the document's own folders that have a long key, such as `min_machines_running`. */
function settersOf(scope: Scope, key: string): SourceFile[] {
  const { repository, homes, mayBeGeneric } = scope;
  if (!LONG_KEY.test(key) || mayBeGeneric) return [];
  return homes
    .flatMap((home) =>
      repository.remember(`settings in ${home}`, () =>
        [...repository.paths.namesIn(home)]
          .filter((name) => SETTINGS_FILE.test(name))
          .flatMap((name) => repository.files.open(inFolder(home, name)) ?? []),
      ),
    )
    .filter(({ text }) => text.includes(key));
}

/** A setting whose file is not named is that of a tool that the passage or its heading names: Fly.io, for `fly.toml`. */
function impliedHoldersOf(
  scope: Scope,
  { keys, statement: { passage, block, leads } }: Setting,
): SourceFile[] {
  const setters = block ? [] : settersOf(scope, keys.at(-1) ?? "");
  if (setters.length === 0) return [];
  const words = `${scope.document.text.slice(...passage.range)} ${leads[0]}`.toLowerCase().split(/\W+/);
  return setters.filter(({ path }) => words.includes(/\w+/.exec(nameOf(path))?.[0] ?? ""));
}

/** A test of the bare text, which spares most files a parse: a file that may be meant has one of its keys. */
function mayQuoteSetting(scope: Scope): boolean {
  const { document, repository, role } = scope;
  const keys = keysIn(document.text);
  if (keys.length === 0) return false;
  const mayBeDefined = (key: string) => CONSTANT.test(key) && !needsCertainty(role) && hasCode(repository);
  if (keys.some((key) => mayBeDefined(key) || settersOf(scope, key).length > 0)) return true;
  return [...new Set(document.text.match(FILE))].some((name) =>
    filesCalled(scope, name).some(({ text }) => keys.some((key) => text.includes(key))),
  );
}

/** `undefined` if no file holds the key. */
type Verdict = Mismatch | "agrees" | undefined;

function judge(scope: Scope, setting: Setting): Verdict {
  const { keys, value, hasUnit } = setting;
  const key = keys.at(-1) ?? "";
  const named = holdersOf(scope, setting);
  const files =
    named.length > 0 ? named : [...impliedHoldersOf(scope, setting), ...definersOf(scope, setting)];
  const values = files.flatMap((file) => valuesHeld(file, key));
  if (!files[0]) return undefined;
  if (hasBlank(value.text)) return "agrees";
  // A key with many values is a field of many records, and the text describes one more.
  if (!contradicts(values, value.text, hasUnit) || new Set(values.map(normal)).size > 1) return "agrees";
  // So is one that a file sets several times. A record that leaves it out has it off.
  if (values.length > files.length && normal(value.text) === "false") return "agrees";
  return { key: keys.join("."), stated: value, file: files[0].path, held: values[0] ?? "" };
}

const squeezed = (code: string): string => code.replace(/(?:#|\/\/) .*|[\s,;"']/g, "");

/** A block quotes a file, and is no sample of one, if the file has all its keys and most of its other lines. */
function isCopy({ repository }: Scope, { lines }: CodeBlock, verdicts: Verdict[]): boolean {
  const mismatches = verdicts.filter((verdict) => typeof verdict === "object");
  if (!mismatches[0] || verdicts.includes(undefined)) return false;
  const file = squeezed(repository.files.open(mismatches[0].file)?.text ?? "");
  const worded = lines.map(({ text }) => squeezed(text)).filter((line) => /\w/.test(line));
  const kept = worded.filter((line) => file.includes(line)).length;
  return worded.length === 1 || kept * 2 >= worded.length;
}

/** The quoted settings whose file holds another value. */
export function quotedMismatches(scope: Scope): Mismatch[] {
  const { document } = scope;
  if (!mayQuoteSetting(scope)) return [];
  const byPassage = new Map<Passage, Setting[]>();
  const byKey = new Map<string, Setting[]>();
  for (const setting of settingsIn(document)) {
    addTo(byPassage, setting.statement.passage, setting);
    addTo(byKey, setting.keys.join("."), setting);
  }
  // Several values of one key are a list of its choices.
  const isChoice = ({ keys, value }: Setting) =>
    byKey.get(keys.join("."))?.some((other) => normal(other.value.text) !== normal(value.text));

  return [...byPassage.values()].flatMap((settings) => {
    const verdicts = settings.map((setting) => judge(scope, setting));
    const block = settings[0]?.statement.block;
    if (block && !isCopy(scope, block, verdicts)) return [];
    return settings.flatMap((setting, index) => {
      const verdict = verdicts[index];
      const isStale = typeof verdict === "object" && !isChoice(setting);
      return isStale && !isSettingExcused(document, setting.statement) ? verdict : [];
    });
  });
}
