import type { Files } from "@loadlint/core";
import { nameOf as fileNameOf } from "@loadlint/kit";
import { hasWord, namesIn, pathsIn, placesAmong } from "./mentions.ts";

/** A file that is only held up as an example is not what the text is about. */
const IN_PASSING = /\b(?:see|e\.g\.,?|such as|like) `[^`\n]*`/gi;
const OPENING_CONDITION =
  /^\W{0,2}((?:When|Before(?= \w+ing )|If(?= you )) (?:[\w ."'’/-]|`[^`\n]*`){8,110}?)(?:, (?!and |or )[^\n]*?(:\W*$)?$|(:)\W*$)/m;
/** The work that some text says it is for, up to the end of its clause. */
const NAMED_WORK =
  /\b(?:[Ww]hen|[Bb]efore) ((?:add|chang|edit|creat|modify|writ|touch)ing[\w/]* [\w /-]{5,50}?(?:(?:, [\w-]+)*,? or [\w-]+)?)(?=[,:]| \()/;
/** Such a word means nothing away from its text. */
const LEANS = /\b(?:this|that|these|it|them|one|here|any\w*)\b/;
const TEST_FILE = /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]+$/;
/** Fewer paths than this may all be asides. */
const LEAST_PATHS = 3;

/** How an agent can tell that its task involves a subject, beyond the name that a heading gives it. */
export interface Signs {
  /** The text's own opening words, such as "when a supplier is new". */
  condition: string | undefined;
  /** The condition introduces all of the text. */
  isWhole: boolean;
  places: string[];
  /** Such as "adding a lamp". */
  work: string | undefined;
  names: string[];
}

/** A section's heading, the words that set that apart, and the text under it. */
interface Subject {
  name: string;
  words: readonly string[];
  text: string;
}

function placesOf(files: Files, owner: string, { name, words, text }: Subject, file: string): string[] {
  const inTitle = pathsIn(files, owner, name);
  if (inTitle.length > 0) return placesAmong(files, inTitle, owner);
  const paths = pathsIn(files, owner, text.replace(IN_PASSING, "")).filter((path) => !TEST_FILE.test(path));
  const long = words.filter(({ length }) => length > 3);
  const alike = paths.filter((path) => long.some((word) => hasWord(path, word)));
  const namesakes = placesAmong(files, alike, owner).filter(
    (place) =>
      (place.endsWith("/") || long.every((word) => hasWord(fileNameOf(place), word))) &&
      paths.filter((path) => `${path}/`.startsWith(place)).length * LEAST_PATHS >= paths.length,
  );
  if (namesakes.length > 0 || paths.length < LEAST_PATHS) return namesakes;
  // A place that is named once, or as much in the rest of the file, is not this subject's own.
  const count = (place: string, within: string) => within.split(place).length - 1;
  const places = placesAmong(files, paths, owner);
  const isOwn = (place: string) =>
    !/^\.[^/]*\/$/.test(place) &&
    count(place, text) * 2 >= count(place, file) &&
    paths.filter((path) => `${path}/`.startsWith(place)).length > 1;
  return places.every(isOwn) ? places : [];
}

export function signsOf(files: Files, owner: string, subject: Subject, file: string): Signs {
  const { text } = subject;
  const opening = OPENING_CONDITION.exec(
    text
      .slice(0, 400)
      .replace(/ \([^()]*\)/g, "")
      .split(/[\r\n]/, 1)[0] ?? "",
  );
  const [condition, work] = [opening?.[1], NAMED_WORK.exec(text)?.[1]].map((words) =>
    words && !LEANS.test(words) ? words.replace(/^\w/, (letter) => letter.toLowerCase()) : undefined,
  );
  const names = namesIn(text, file);
  return {
    condition,
    isWhole:
      (opening?.[2] ?? opening?.[3]) !== undefined &&
      !/^(?:#+ |\W{0,2}(?:When|Before|If) )/m.test(text.slice(3)),
    places: placesOf(files, owner, subject, file),
    work,
    names: names.length > 1 ? names : [],
  };
}
