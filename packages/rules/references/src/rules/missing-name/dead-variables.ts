import { wordSet } from "@loadlint/kit";
import { isBrief } from "../../repository/shipped.ts";
import { absentAmong, CODE, otherPathsOf, search } from "../../stale/contents.ts";
import { declarationsOf, familiesOf } from "../../stale/declared/index.ts";
import type { Scope } from "../../stale/scope.ts";
import type { Named } from "../../stale/statements.ts";
import { wordsOf } from "./code-names.ts";
import { isVariableExcused, variableNamesIn, variablesIn } from "./variables.ts";

/** A bundler passes these on only to code that names them in full. */
const FOR_THE_BROWSER = /^(?:VITE|NEXT_PUBLIC|REACT_APP|EXPO_PUBLIC|VUE_APP)_/;
const SERVICE_KEY = /_(?:KEY|TOKEN)$/;

/** How the variables of systems, toolchains and services start. They read them, and the repository need not. */
const TOOLS = wordSet(`
  xdg lc ld dyld ssl ssh http https no all force tz git gh github gitlab ci docker compose buildkit kube helm tf
  node npm pnpm yarn bun deno corepack python pip uv poetry conda virtual pytest go cgo cargo rust rustc rustup
  cmake pkg java android macosx cuda omp aws azure gcp google gcloud cloudflare cf vercel netlify otel hf
  openai anthropic ollama langchain langsmith auth nextauth
`);

/** Settings libraries that make a variable's name from the path of a field. */
const NAMES_FROM_FIELDS =
  /\bAutomaticEnv\(|\benv_nested_delimiter\b|\benvconfig\.(?:Must)?Process\(|\benv\.Provider\(|\bEnvironment::(?:with_prefix|default|new)\b|\bEnv::prefixed\(|\bAddEnvironmentVariables\(|@SpringBootApplication/;

/** `undefined` if the search could not tell. */
function occurs(scope: Scope, pattern: RegExp, paths = CODE): boolean | undefined {
  const found = search(scope, pattern, paths, paths === CODE ? 1 : 2);
  return found?.some(({ path }) => path !== scope.document.path);
}

/** Libraries also read `apiKey` or `api_key` from `API_KEY`. */
export const spellingsOf = (name: string): RegExp => new RegExp(wordsOf(name).join("[_.-]?"), "i");

/** Whether a name starts as the variables of a tool or a dependency do, which then reads it. */
export function isToolsVariable({ repository, agents }: Scope, name: string): boolean {
  const [word = ""] = name.toLowerCase().split("_", 1);
  return (
    TOOLS.has(word) ||
    agents.all.some(({ id }) => id.split("-").includes(word)) ||
    declarationsOf(repository).has(word) ||
    // A scope is as often the workspace's own, so it accounts only for what a service hands out.
    (SERVICE_KEY.test(name) && familiesOf(repository).has(`@${word}`))
  );
}

/** A rule file is often about a tool, and names the tool's variables. */
const mayBeOwn = (scope: Scope, name: string): boolean =>
  FOR_THE_BROWSER.test(name) || (!scope.mayBeGeneric && !isToolsVariable(scope, name));

/** Whether code may put the name together: it has a start or an end of the name as a string of its own. */
export function mayBeComposed(scope: Scope, name: string): boolean {
  const words = name.split("_");
  const cuts = words.slice(1).map((_, index) => index + 1);
  const starts = cuts.map((cut) => words.slice(0, cut).join("_")).join("|");
  const ends = cuts.map((cut) => words.slice(cut).join("_")).join("|");
  const pieces = String.raw`["'\x60](?:${starts})_(?:["'\x60{%]|\$\{)|(?:[}"']|%s)_(?:${ends})["'\x60]`;
  const prefix = String.raw`prefix\W{1,6}(?:${starts})_?["']`;
  return [new RegExp(pieces), new RegExp(prefix, "i"), NAMES_FROM_FIELDS].some(
    (pattern) => occurs(scope, pattern) !== false,
  );
}

/** Whether a name is one that this repository would read itself. */
function isOwn(scope: Scope, { text, statement }: Named, all: Named[]): boolean {
  if (FOR_THE_BROWSER.test(text)) return true;
  const [prefix = ""] = text.split("_");
  const sameStart = String.raw`(?:[Ee]nv\w*(?:\.get|::var\w*)?\W{1,3}|^(?:export )?(?=\w+=))${prefix}_[A-Z]`;
  if (occurs(scope, new RegExp(sameStart, "m"))) return true;
  // The library of a service reads its key by itself.
  if (SERVICE_KEY.test(text)) return false;
  // A short text is written by hand, about the project's own code.
  const isDependency = familiesOf(scope.repository).has(`@${prefix.toLowerCase()}`);
  if (isBrief(scope.document) && !isDependency && /\breads?\b/.test(statement.before)) return true;
  // In a list of the project's variables, most are found.
  const { section } = statement.passage;
  const company = new Set(
    all.filter((each) => each.statement.passage.section === section).map((each) => each.text),
  );
  const found = [...company].filter((name) => occurs(scope, spellingsOf(name)));
  return found.length >= 2 && found.length * 2 >= company.size;
}

/** The mentions of the project's own variables that no other file has. */
export function deadVariables(scope: Scope): Named[] {
  const { document, agents } = scope;
  const absent = absentAmong(
    scope,
    variableNamesIn(document).filter((name) => mayBeOwn(scope, name)),
  );
  if (absent.size === 0) return [];
  const all = variablesIn(scope);
  const isExcused = (name: string) =>
    all.some((each) => each.text === name && isVariableExcused(document, each));
  const verdicts = new Map<string, boolean>();
  return all.filter((variable) => {
    const { text } = variable;
    const isDead =
      verdicts.get(text) ??
      (absent.has(text) &&
        !isExcused(text) &&
        occurs(scope, spellingsOf(text)) === false &&
        (FOR_THE_BROWSER.test(text) || occurs(scope, new RegExp(text), otherPathsOf(agents)) === false) &&
        isOwn(scope, variable, all) &&
        !mayBeComposed(scope, text));
    verdicts.set(text, isDead);
    return isDead;
  });
}
