import type { Document } from "@loadlint/core";
import { anyOf } from "../../excuses/phrases.ts";
import { endOf, partsOf, type Snippet } from "../../reading/passages.ts";
import {
  isAside,
  lineAround,
  matchesIn,
  MOST_MENTIONS,
  type Statement,
  statementAt,
} from "../../stale/statements.ts";
import { LITERAL } from "./held.ts";

/** A key and its value, as a document quotes them. */
export interface Setting {
  /** The steps of a dotted key. */
  keys: string[];
  value: Snippet;
  hasUnit: boolean;
  /** Written like `DEBUG=1`, which tells the reader to set it. */
  isShellLike: boolean;
  statement: Statement;
}

const KEY = String.raw`[A-Za-z_][\w.-]{0,80}`;
const PAIR = new RegExp(
  String.raw`^(\s*(?:export |pub )?(?:const )?["']?(${KEY})["']?(: ?| ?= ?))(${LITERAL}|[\w./-]+)(?=[,;]?(?: *$| +(?:#|//)))`,
);
const LONE_KEY = new RegExp(`^${KEY}$`);
const FILE_NAME = /\.(?:[cm]?[jt]sx?|py|go|rs|sh|md|json|ya?ml|toml)$/;
const PROGRAM = /^(?:go|golang|py|python|rs|rust|java|kotlin|tsx|jsx)$/;
const MAY_HAVE_VALUE = /^[^\n]*?(?:[\d"]|true|false)/;
const VALUE_AFTER =
  /^(`\**(?: ?[(:=|—–-] ?| is | of | ?\b(?=defaults? ))(?:(?:[Dd]efaults?(?: to| is)?|[Cc]urrently|set to):? )?[*`]*)(\d(?:[\d_]|,\d{3})*(?:\.\d+)*|true|false|"[\w.-]+")( ?(?:ms|s|sec|seconds|min|minutes|h|hours|days|[KMG]i?B|%|px|chars|characters|tokens))?(?=[`*]* ?(?:[),;|—]|\.?$|\. ))/;

/** The text tells the reader to change the setting, or says what one of its values does. */
const BEFORE = anyOf(
  String.raw`\b(?:set(?:ting)?(?! to)|add(?:ing)?|pass(?:ing)?|try|put|flip|switch|toggle|change|enable|disable|turn|override|opt|mark|bump|raise|lower|increase)\b[^.;]{0,60}$`,
  String.raw`(?:^\W*(?:if|when)\b[^.;]{0,60}|\b(?:if|when(?:ever)?|unless|once|while|until)\b[^.;(]{0,60})$`,
  String.raw`\b(?:no|not|never|don't|avoid|without|instead of|rather than|or|vs\.?|can|may|optional(?:ly)?)\b[^.;]{0,60}$`,
);
const AFTER = anyOf(
  String.raw`^,? ?\(?(?:or|to (?!the)|for|if|when|only|means|makes|turns|enables|disables|forces|skips|breaks|causes|gives|lets|allows|→|->)\b`,
  String.raw`\b(?:in|for|on) (?:prod(?:uction)?|staging|CI|tests?|dev(?:elopment)?)\b|\blocally\b|\btemporar`,
);
const LEAD = anyOf(
  String.raw`\b(?:add|set|create|new|enable|disable|override|change|update|customi[sz]e|to use|if|when|can|options?|optional|example|sample|format|schema|structure|shape|pattern)\b`,
);

function settingIn(document: Document, code: Snippet, isSpan: boolean): Setting | [] {
  const pair = /[:=]/.test(code.text) ? PAIR.exec(code.text) : null;
  const isLone = !pair && isSpan && LONE_KEY.test(code.text);
  const trailing =
    isLone && MAY_HAVE_VALUE.test(document.text.slice(endOf(code), endOf(code) + 40))
      ? VALUE_AFTER.exec(lineAround(document.text, [code.start, endOf(code)]).after)
      : null;
  const [key, text, start] = pair
    ? [pair[2], pair[4], code.start + (pair[1] ?? "").length]
    : [code.text, trailing?.[2], endOf(code) + (trailing?.[1] ?? "").length];
  // A placeholder is no value, and `lint:fix` and `main.ts:40` are no settings.
  if (!key || !text || /[<{$…]|\.\.\./.test(text) || (pair?.[3] === ":" && !code.text.includes('"')))
    return [];
  if (FILE_NAME.test(key) || /^(?:string|number|boolean)$/.test(text)) return [];
  const statement = statementAt(document, [code.start, endOf(code)]);
  // A block of program code is a sketch, which only its constants tie to a file.
  if (!statement || (PROGRAM.test(statement.block?.language ?? "") && /[a-z]/.test(key))) return [];
  const hasUnit = trailing?.[3] !== undefined;
  return { keys: key.split("."), value: { text, start }, hasUnit, isShellLike: pair?.[3] === "=", statement };
}

const MAY_BE_KEY =
  /(?:`|^[ \t>]*(?:export |pub )?(?:const )?)["']?([A-Za-z_][\w.-]{0,80})(?=["']?(?:: ?| ?= ?)[\w"'./-]|`[^\n`]{0,25}`?(?:[\d"]|true|false))/gm;

/** The last step of each key that the bare text may give a value. */
export const keysIn = (text: string): string[] => [
  ...new Set(matchesIn(text, MAY_BE_KEY).map(([, key = ""]) => key.slice(key.lastIndexOf(".") + 1))),
];

export function settingsIn(document: Document): Setting[] {
  const { spans, blocks } = partsOf(document);
  return [
    ...spans.flatMap((span) => settingIn(document, span, true)),
    ...blocks.flatMap(({ lines }) => lines.flatMap((line) => settingIn(document, line, false))),
  ].slice(0, MOST_MENTIONS);
}

/** Whether the text gives a value without saying that the file holds it now. */
export function isSettingExcused(document: Document, statement: Statement): boolean {
  const { before, after, leads, passage } = statement;
  const isIntroduced = passage.kind === "code" || passage.parent?.kind !== "heading";
  return (
    BEFORE.test(before) ||
    AFTER.test(after) ||
    (isIntroduced && LEAD.test(leads[0] ?? "")) ||
    isAside(document, statement)
  );
}
