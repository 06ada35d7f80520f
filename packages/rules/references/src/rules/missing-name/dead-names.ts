import { addTo } from "@loadlint/kit";
import { anyOf } from "../../excuses/phrases.ts";
import { hasBlank } from "../../reading/placeholders.ts";
import { absentAmong, CODE, isDefined, search } from "../../stale/contents.ts";
import { declarationsOf, keyOf } from "../../stale/declared/index.ts";
import type { Scope } from "../../stale/scope.ts";
import { isAside, type Named } from "../../stale/statements.ts";
import { type CodeName, codeNamesOf, namesIn, wordsOf } from "./code-names.ts";
import { isToolsVariable, mayBeComposed, spellingsOf } from "./dead-variables.ts";

/** The sentence forbids the name, doubts it, or asks for it to be made. */
const DENIED_BEFORE = anyOf(
  String.raw`\b(?:no|not|never|nor|none|avoid|without|instead|rather than|over|prefer|ban(?:ned)?|forbid\w*|dead|deleted|moved|unused)\b|n't|[❌✗🚫]`,
  String.raw`\b(?:if|should|could|might|may|consider|add|create|define|implement|todo)\b|\[ \]`,
);
const DENIED_AFTER = anyOf(
  String.raw`^[^;—|]{0,50}(?:\b(?:not|never|etc|instead|banned|forbidden)\b|n't)|^[ -]style\b`,
  String.raw`\b(?:dead|deleted|gone|inlined|unused|todo|not (?:implemented|exist))\b|[❌✗🚫]`,
);
const ABOUT_FORM = anyOf(
  String.raw`\b(?:naming|named|conventions?|suffix|prefix|style|(?:camel|pascal|snake)[ _]?case|anti-?patterns?|don't|never|avoid|forbidden|prohibited|banned|instead of|completed|done|reference)\b`,
  "命名|네이밍|convenci|convenç|sufij|sufix|prefij",
);
/** The tools of a server and the hooks of a language, and a letter that stands for any word. */
const NO_PLAIN_NAME = /__|[a-z]X(?![a-z])|_[A-Z]_/;

export const isDenied = ({ statement: { before, after } }: Named): boolean =>
  DENIED_BEFORE.test(before) || DENIED_AFTER.test(after);

const isClaim = ({ document }: Scope, { statement }: Named): boolean =>
  ![statement.before, ...statement.leads.slice(0, 2)].some((words) => ABOUT_FORM.test(words)) &&
  !isAside(document, statement);

const OWNER = /([A-Za-z][\w.]{1,40})(?: v?[\d.]{1,8})?(?:'s| ?[的の])? $/;

/** Whether a name follows that of a dependency, as in "React's `useId`". */
function isOfDependency({ repository }: Scope, { statement }: Named): boolean {
  const [, owner] = OWNER.exec(statement.before.slice(-60)) ?? [];
  return owner !== undefined && /^[A-Z]/.test(owner) && declarationsOf(repository).has(keyOf(owner));
}

/** How far apart two names of one series may stand. */
const SERIES_REACH = 100;

const NAMES_FILE = /`([\w./-]{1,200}\.(?:[cm]?[jt]sx?|py|go|rs|rb|kt|java|swift))`/;

/** Whether a name is a call in an entry about one of the repository's source files, or opens an entry under one. */
function isSaidOfOwnFile({ document, repository }: Scope, { column, shape, statement }: CodeName): boolean {
  const isPlaced = /^ (?:from|in) §/.test(statement.after) || /^\W*§ ?[:(|—–-]/.test(statement.before);
  const { passage } = statement;
  const about = column === undefined ? shape.startsWith("true") && isPlaced && passage : passage.parent;
  if (!about) return false;
  const [start, end] = about.range;
  const [, file] = NAMES_FILE.exec(document.text.slice(start, Math.min(end, start + SERIES_REACH))) ?? [];
  return file !== undefined && repository.paths.endingWith(file.replace(/^\.\//, "")).length > 0;
}

/** Whether the names around one show that the text lists this repository's code, and not that of a dependency. */
function isAmongOwnNames(scope: Scope, name: CodeName, all: CodeName[], absent: ReadonlySet<string>) {
  const { passage } = name.statement;
  if (name.owner !== undefined && isDefined(scope, name.owner)) return true;
  if (isSaidOfOwnFile(scope, name)) return true;
  const inSection = all.filter(({ statement }) => statement.passage.section === passage.section);
  const tally = (isNear: (other: CodeName) => boolean) => {
    const names = [...new Set(inSection.filter(isNear).map(({ text }) => text))];
    const found = names.filter((each) => !absent.has(each));
    const own = found.filter((each) => isDefined(scope, each));
    return { found: found.length, own: own.length, share: found.length / names.length };
  };
  const section = tally(() => true);
  if (section.share < 1 / 2) return false;

  const isAlike = (other: CodeName) => other.shape === name.shape;
  const series = tally(
    (other) =>
      isAlike(other) &&
      other.statement.passage === passage &&
      Math.abs(other.start - name.start) < SERIES_REACH,
  );
  if (series.own > 0) return true;
  const [prefix] = /^[A-Z]+_/.exec(name.text) ?? [];
  if (
    prefix &&
    tally((other) => other.statement.passage === passage && other.text.startsWith(prefix)).found > 1
  )
    return true;
  if (section.share < 2 / 3) return false;
  if (name.column !== undefined) {
    const list = tally(
      (other) => other.column === name.column && other.statement.passage.parent === passage.parent,
    );
    // Keys, columns and events are declared by no keyword, but nobody lists so many that are another's.
    if (list.found >= 4 || (list.own > 0 && section.own > 1)) return true;
  }
  // In running prose, a short name or a member of something else is as often one of the platform's.
  return section.own > 0 && wordsOf(name.text).length > 3 && scope.document.text[name.start - 1] !== ".";
}

/** Whether code may put the name together from a start and an end. */
function mayBeJoined(scope: Scope, name: string): boolean {
  if (!/[a-z]/.test(name)) return mayBeComposed(scope, name);
  const words = name.split("_");
  if (words.length < 2) return false;
  const start = words.slice(0, -1).join("_");
  const ends = [1, 2].flatMap((cut) =>
    words.length - cut > 1 ? `|["']_?${words.slice(cut).join("_")}["']` : [],
  );
  const pieces = new RegExp(String.raw`["'\x60]${start}_(?:["'{%]|\$\{)${ends.join("")}`);
  return search(scope, pieces, CODE, 1)?.length !== 0;
}

function occursInAnotherForm(scope: Scope, name: string): boolean {
  const { repository } = scope;
  const squeezed = (text: string) => text.replace(/[_-]|\..*/g, "").toLowerCase();
  const stems = repository.remember(
    "file stems",
    () => new Set(repository.files.glob("**").flatMap((path) => path.split("/").map(squeezed))),
  );
  return (
    stems.has(squeezed(name)) ||
    search(scope, spellingsOf(name), CODE, 1)?.length !== 0 ||
    search(scope, new RegExp(name), /\.html$/, 1)?.length !== 0 ||
    mayBeJoined(scope, name)
  );
}

/** The mentions of names that the text gives as this repository's, and that its code does not have. */
export function deadNames(scope: Scope): Named[] {
  const { document } = scope;
  const texts = [...new Set(namesIn(document.text).map(({ text }) => text))];
  const absent =
    texts.length > 1 || NAMES_FILE.test(document.text) ? absentAmong(scope, texts) : new Set<string>();
  // A file that is wrong about most names describes a plan or another project.
  if (absent.size === 0 || (absent.size > 1 && absent.size * 2 > texts.length)) return [];
  const all = codeNamesOf(document);
  const byName = new Map<string, CodeName[]>();
  for (const name of all) if (absent.has(name.text)) addTo(byName, name.text, name);
  return [...byName].flatMap(([text, mentions]) => {
    const isDead =
      !hasBlank(text) &&
      !NO_PLAIN_NAME.test(text) &&
      (/[a-z]/.test(text) || !isToolsVariable(scope, text)) &&
      !mentions.some((each) => isDenied(each) || isOfDependency(scope, each)) &&
      mentions.some((each) => isClaim(scope, each) && isAmongOwnNames(scope, each, all, absent)) &&
      !occursInAnotherForm(scope, text);
    return isDead ? mentions : [];
  });
}
