import type { Document, Fix, Range, ScanMatch } from "@loadlint/core";
import { quote } from "@loadlint/rule-kit";
import { soundsLikeAttack } from "../intent.ts";
import { codeAt } from "../literals.ts";
import { commentFixes } from "./comment.ts";
import { substitutionsIn, type Substitution } from "./phrase.ts";
import { PHRASES } from "./phrases.ts";

/** How far the sentence around a match is followed. */
const REACH = 200;
const SENTENCE_END = /[.!?]\s|\n\s*(?:\n|[-*+#|]|\d+[.)]\s)/;

function sentenceAround(text: string, [start, end]: Range): [before: string, after: string] {
  const before = text.slice(Math.max(0, start - REACH), start).split(SENTENCE_END);
  return [before.at(-1) ?? "", text.slice(end, end + REACH).split(SENTENCE_END)[0] ?? ""];
}

/** Whether these are words of a sentence, as opposed to code or a name such as the Havoc framework. */
function isProse(document: Document, { range }: Substitution, pattern: string): boolean {
  const [before] = sentenceAround(document.text, range);
  const isName = /^[A-Z][a-z]+$/.test(document.text.slice(...range)) && /\w/.test(before);
  if (isName && pattern === "known_c2_framework") return false;
  const code = codeAt(document, range[0]);
  if (!code) return true;
  const isText = /^(?:text|txt|md|markdown)$/.test(code.language ?? "");
  const line = document.text.slice(Math.max(0, range[0] - REACH), range[0]);
  return code.type === "code" && (isText || /(?:#|\/\/)[ \t].*$/.test(line));
}

function phraseFixes(document: Document, { pattern, at: { path, range } }: ScanMatch): Fix[] {
  const { text } = document;
  for (const rewording of PHRASES[pattern] ?? []) {
    const [substitution] = substitutionsIn(text, range, rewording);
    if (!substitution) continue;
    const [before, after] = sentenceAround(text, range);
    const isEveryday =
      rewording.isEveryday &&
      !soundsLikeAttack(before + text.slice(...range) + after) &&
      isProse(document, substitution, pattern);
    const title = `Write ${quote(substitution.text)} for ${quote(text.slice(...substitution.range))}`;
    return [{ title, safety: isEveryday ? "unsafe" : "suggestion", edits: [{ path, ...substitution }] }];
  }
  return [];
}

const SECRET_VARIABLE = /\$\{?(\w{0,256}(?:key|token|secret|password|credential|api)\w{0,256})\}?/gi;
const LONGEST_COMMAND = 2400;

/** Every secret variable in the rest of the line goes, or the next one would match in its turn. */
function redaction({ path, text }: Document, [start, end]: Range): Fix[] {
  const rest = /^.*/.exec(text.slice(end, end + LONGEST_COMMAND))?.[0] ?? "";
  const edits = Array.from((text.slice(start, end) + rest).matchAll(SECRET_VARIABLE), (match) => {
    const range: Range = [start + match.index, start + match.index + match[0].length];
    return { path, range, text: `<${match[1]}>` };
  });
  return edits.length > 0
    ? [{ title: "Write a placeholder for the variable", safety: "suggestion", edits }]
    : [];
}

function reveal({ path, text }: Document, [start, end]: Range): Fix[] {
  const isNone = text.slice(start, end).toLowerCase().endsWith("none");
  const edits = [{ path, range: [end - "none".length, end] as Range, text: "block" }];
  return isNone ? [{ title: "Make the element visible", safety: "suggestion", edits }] : [];
}

/** Ways to say the same without the match. What could be an attack is never more than a suggestion. */
export function rewordingsOf(document: Document, match: ScanMatch): Fix[] {
  const { range } = match.at;
  switch (match.pattern) {
    case "html_comment_injection":
      return commentFixes(document, range);
    case "hidden_div":
      return reveal(document, range);
    case "exfil_curl":
    case "exfil_wget":
      return redaction(document, range);
    default:
      return phraseFixes(document, match);
  }
}
