import { anyOf } from "../../excuses/phrases.ts";
import { isBrief } from "../../repository/shipped.ts";
import type { Scope } from "../../stale/scope.ts";
import { isAside, isInStack, type Statement } from "../../stale/statements.ts";
import type { Claim } from "./claims.ts";

/** What may trail a version and still be part of it. */
const REST =
  /^(?:\.[x*]|\+|[-–/]\d[\d.]*| LTS| edition| (?:or|and) (?:later|newer|higher|above|up))*["'`*]*/i;

const OPENS_ENTRY = /(?:^[^\p{L}\d§]*|[:：|,，、+·•/;#—–-] ?|\b(?:and|with) )[["'`]?$/u;
const CLOSES_ENTRY = /^\)? ?(?:$|[,，、;|+·•/(（)—–。-]|\.(?: |$)|[A-Z§]|(?:and|with)\b)/;
/** In a list of names, few words but those of its label start in lower case. */
const MOST_PLAIN_WORDS = 3;

const PROJECT = String.raw`(?:we|you|it|(?:this|the|our) (?:\w+ )?(?:project|repo\w*|app\w*|site|codebase|package|service|server|library|frontend|backend|stack))`;
const DECLARES = anyOf(
  String.raw`(?:^\W*|\b${PROJECT} )(?:(?:currently|now) )?(?:uses?|requires?|needs?|install|targets?|runs on|is on|is)(?: (?:[\w.+§-]+,? ){1,4}and)? $`,
  String.raw`\b(?:built (?:with|on|using|in)|written in|powered by) (?:[^.;]{0,60}(?:,|and|with) )?$`,
  String.raw`^\W*(?:the )?[a-z]+ uses $|\bwe use Rust $`,
  "(?:使用|采用|基于) ?$",
);
const IS_REQUIRED = /^ is (?:required|needed)(?:[.;,]|$)/;
/** "a Nuxt 3 app" */
const A_KIND = /(?:^|\bis )an? (?:[\w.+-]+ ){0,3}$/i;
const OF_PROGRAM =
  /^ (?:[\w.+()-]+ ){0,3}(?:app|application|site|project|monorepo|service|server|frontend|backend|dashboard)\b/;

/** Even in a list, the version may be one to avoid, to support, or to be found on another machine. */
const NOT_IN_USE =
  /\b(?:not|no|never|avoid|if|unless|since|until|(?:in)?compatib\w+|support\w*|tested|validated|verified|matrix|CI|lambda|host|system|users?|consumers?)\b|n't|\d ?(?:→|->)/i;

const PLAIN_BLOCK = /^(?:|text|txt|plain|plaintext|ya?ml)$/;
/** A line that a planning tool logged for one numbered feature. */
const LOGGED = /\(\d{3}-[a-z][\w-]*\)/;

/** Whether the text says that this project is on a version: as an entry of a list of names, or in so many words. */
export function statesOwnVersion(
  { document, role, mayBeGeneric }: Scope,
  statement: Statement,
  claim: Claim,
): boolean {
  const { before, block } = statement;
  const after = statement.after.replace(REST, "");
  if (before.includes("shields.io/badge/")) return true;
  const listed = before.replace(/^[^:：]{0,40}[:：]/, "");
  const isStack = isInStack(statement);
  // A rule file or a page teaches a language or library as often as it describes this project.
  const needsStack =
    role === "page" || (mayBeGeneric && !isBrief(document)) || !PLAIN_BLOCK.test(block?.language ?? "");
  if ((needsStack && !isStack) || LOGGED.test(after) || /(?:→|->) v\d/.test(after)) return false;

  // "Fuzzing (Go 1.18+)" says since when a feature exists, and "Frontend (React 18)" what a part is made with.
  const opens =
    OPENS_ENTRY.test(before) ||
    (/(?:^|[|:—-])\W*(?:[\w/-]+ ){1,2}\($/.test(before) && (isStack || !claim.isFloor));
  const isTerse =
    (
      listed
        .split(/[|#]/)
        .at(-1)
        ?.match(/(?<![\w./-])[a-z]{2,}(?= )/g) ?? []
    ).length <= MOST_PLAIN_WORDS;
  const isEntry = opens && (isStack || (isTerse && (CLOSES_ENTRY.test(after) || OF_PROGRAM.test(after))));
  const isDeclared =
    (DECLARES.test(before) && (CLOSES_ENTRY.test(after) || after.startsWith(" for "))) ||
    (/^\W*(?:the |our )?$/i.test(before) &&
      (IS_REQUIRED.test(after) || claim.names.at(-1)?.text === "MSRV")) ||
    (A_KIND.test(before) && OF_PROGRAM.test(after));
  const near = `${before.split(/[;|]/).at(-1)}0${statement.after.split(/[,;|]/, 1)[0]}`;
  return (
    (isEntry || isDeclared) &&
    !NOT_IN_USE.test(near.replace(/\bwith \w+ support/, "")) &&
    !isAside(document, statement)
  );
}
