import { escaped } from "../../stale/contents.ts";
import { lineAround, matchesIn } from "../../stale/statements.ts";

/** A number, a truth value or a short string, as JSON, YAML, TOML and most languages write it. */
export const LITERAL = String.raw`-?\d[\d_]*(?:\.\d+)*|[Tt]rue|[Ff]alse|"[^"\\\n]{0,80}"|'[^'\\\n]{0,80}'`;

const TYPE = String.raw`(?: ?: ?[&\w][\w.<>[\]| ]{0,30}?| u?int\d*| float64| string)?`;
const ASSIGNS = new RegExp(String.raw`^["']?(?:${TYPE} *:?=(?![=>])|:(?!:))[ \t]*`);
const FALLS_BACK = /^(?:["']\)?\]?|)\)? ?(?:,|\|\||\?\?|or|:-) ?/;
export const READS_ENVIRONMENT = /env\w*(?:\.get)?(?:\.|[([]["'])$|\$\{$/i;
const VALUE = new RegExp(String.raw`^(?:Field\((?:default=)?)?(${LITERAL})(?= *(?:$|[,;})\]#]|//|as const))`);
const ONLY_A_TYPE = /^(?:boolean|number|string);/;
const BARE_VALUE = /^([\w./-]+)(?= *(?:$|[,}#]))/;

/** One spelling for `"80"` and `80`, `True` and `true`, `5_000` and `5000.0`. */
export function normal(literal: string): string {
  const text = literal.replace(/^(["'])(.*)\1$/, "$2").toLowerCase();
  return /^-?\d[\d_,]*(?:\.\d+)?$/.test(text) ? String(Number(text.replace(/[_,]/g, ""))) : text;
}

/**
 * Each value that a file gives a key, as written. It reads the text, since the file is as often code as data.
 * `undefined` stands for a value that is computed, or is a list or a table.
 */
export function valuesHeld(
  { path, text }: { path: string; text: string },
  key: string,
): (string | undefined)[] {
  const takesBareWords = /\.(?:ya?ml|ini|cfg|conf|properties)$|(?:^|\/)\.[\w-]+$/.test(path);
  const name = new RegExp(String.raw`(?<![\w-])${escaped(key)}(?![\w-])`, "g");
  return matchesIn(text, name).flatMap(({ index }) => {
    const { before, after } = lineAround(text, [index, index + key.length]);
    if (/^\s*(?:#|\/\/|\/?\*)|(?:\s#|\s\/\/) /.test(before)) return [];
    const operator = (READS_ENVIRONMENT.test(before) ? FALLS_BACK : ASSIGNS).exec(after)?.[0];
    if (operator === undefined) return [];
    const rest = after.slice(operator.length);
    if (ONLY_A_TYPE.test(rest)) return [];
    // The default is found where the variable's name comes again.
    if (rest.includes(key) && /env/i.test(rest)) return [];
    return [(VALUE.exec(rest) ?? (takesBareWords ? BARE_VALUE.exec(rest) : null))?.[1]];
  });
}

/** Seconds for milliseconds, megabytes for bytes, and percent for a fraction. */
const SCALES = [60, 100, 1000, 1024, 3600, 60_000, 86_400, 1e6, 1024 ** 2, 3_600_000, 86_400_000, 1024 ** 3];

/** Whether every value is known and none is the stated one. With a unit, a number may be held in another. */
export function contradicts(
  values: (string | undefined)[],
  stated: string,
  hasUnit = false,
): values is string[] {
  const wanted = normal(stated);
  const kindOf = (value: string) =>
    /^(?:true|false)$/.test(value) ? "truth" : /^-?\d/.test(value) ? "number" : "text";
  const differs = (held: string) =>
    held !== wanted &&
    held !== "" &&
    kindOf(held) === kindOf(wanted) &&
    !(hasUnit && SCALES.some((scale) => +held === +wanted * scale || +wanted === +held * scale));
  return values.length > 0 && values.every((value) => value !== undefined && differs(normal(value)));
}
