import { isWithin, nameOf, relativePath } from "@loadlint/kit";
import type { Snippet } from "../../reading/passages.ts";
import type { Stale } from "../../repeats.ts";
import type { Misspelling, Repository } from "../../repository/repository.ts";

export const messages = {
  missing: "{{path}} does not exist, so an agent will look for it in vain. Update or remove it.",
  moved: "{{path}} does not exist. The only file of that name is {{actual}}.",
  near: "{{path}} does not exist, but {{actual}} does.",
  wrongCase: "{{path}} must be spelled {{actual}}. As written it works on a Mac and fails on Linux.",
  missingFolder:
    "{{count}} paths here lead into {{folder}}, which does not exist, so an agent will look for them in vain. Update or remove them.",
  staleDrawing:
    "This drawing shows {{count}} paths that do not exist ({{names}}), so an agent will look for them in vain. Bring it up to date.",
};

export type StalePath = Stale<keyof typeof messages>;

/** The fix is safe only if the text surely means that file, and not a namesake. */
export const wrongCase = (
  at: Snippet,
  { path, spelling }: Pick<Misspelling, "path" | "spelling">,
  isCertain: boolean,
): StalePath => ({
  messageId: "wrongCase",
  cause: `case ${path}`,
  at,
  data: { path: at.text, actual: spelling },
  remedy: { safety: isCertain ? "safe" : "suggestion", replace: at, by: spelling },
});

/** `cause` is the path from the root, and `from` the folder that `at` is written from. */
export function missing(
  repository: Repository,
  at: Snippet,
  path: string,
  cause: string,
  from?: string,
  twin?: string,
): StalePath {
  const only = repository.onlyFileNamed(nameOf(path));
  const actual = only ?? twin;
  const data = { path, target: cause, ...(from !== undefined && { from }) };
  if (!actual) return { messageId: "missing", cause, at, data };
  const stale: StalePath = { messageId: only ? "moved" : "near", cause, at, data: { ...data, actual } };
  if (from === undefined) return stale;
  const isRelative = isWithin(actual, from) || /^\.\.?\//.test(at.text);
  const target = isRelative ? relativePath(from, actual) : actual;
  const prefix = target.startsWith("../") ? "" : (/^\.?\//.exec(at.text)?.[0] ?? "");
  return {
    ...stale,
    remedy: { safety: "suggestion", replace: at, by: prefix + target + (at.text.endsWith("/") ? "/" : "") },
  };
}
