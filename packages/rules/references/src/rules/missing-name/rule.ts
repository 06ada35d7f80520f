import { defineRule, type Range } from "@loadlint/core";
import { addTo, listOf } from "@loadlint/kit";
import type { Stale } from "../../repeats.ts";
import { hasCode } from "../../stale/contents.ts";
import { reportStale, type Scope } from "../../stale/scope.ts";
import type { Named } from "../../stale/statements.ts";
import { deadFilters } from "./dead-filters.ts";
import { deadLibraries } from "./dead-libraries.ts";
import { deadNames } from "./dead-names.ts";
import { deadPackages } from "./dead-packages.ts";
import { deadVariables } from "./dead-variables.ts";
import { misplacedNames } from "./misplaced-names.ts";

const messages = {
  variable:
    "No code or settings file has the environment variable {{name}}, so setting it does nothing. Update or remove it.",
  variables:
    "No code or settings file has the environment variables {{name}}, so setting them does nothing. Update or remove them.",
  name: "No code or settings file has {{name}}, so an agent will look for it in vain. Update or remove it.",
  names:
    "No code or settings file has {{name}}, so an agent will look for them in vain. Update or remove them.",
  misplaced:
    "{{file}} has no {{name}}, so an agent will look for it there in vain. Update the name or the file.",
  library:
    "No manifest, settings file or import has {{name}}, so an agent counts on a library that is not there. Update or remove it.",
  package:
    "No manifest, settings file or import has the package {{name}}, so an import or a filter with that name fails. Update or remove it.",
  test: 'No {{place}} has the name "{{name}}", so this command runs no test. Update or remove it.',
};

type Mention = Stale<keyof typeof messages>;

export default defineRule({
  meta: {
    description:
      "A code name, library, environment variable or test name that occurs nowhere else in the repository.",
    group: "content",
    messages,
    roles: ["instructions", "page"],
    foldsCopies: true,
  },
  visit: (context) => reportStale(context, missingNames),
});

/** The dead names that are first given in one section are one problem. */
function bySection(dead: Named[], one: Mention["messageId"], several: Mention["messageId"]): Mention[] {
  const sections = new Map<Range, string[]>();
  const groupOf = new Map<string, string[]>();
  for (const { text, statement } of dead) {
    if (groupOf.has(text)) continue;
    addTo(sections, statement.passage.section, text);
    groupOf.set(text, sections.get(statement.passage.section) ?? []);
  }
  return dead.map((at) => {
    const names = groupOf.get(at.text) ?? [];
    return {
      messageId: names.length > 1 ? several : one,
      cause: names[0] ?? "",
      at,
      data: { name: listOf(names) },
    };
  });
}

function missingNames(scope: Scope): Mention[] {
  if (!hasCode(scope.repository)) return [];
  const variables = deadVariables(scope);
  const filters = deadFilters(scope).map((at): Mention => {
    const place = at.crate === undefined ? `${at.language} file` : `file of ${at.crate}`;
    return { messageId: "test", cause: `test ${at.text}`, at, data: { name: at.text, place } };
  });
  // Rule files and pages teach libraries and tools as often as they describe this project.
  const isOwn = scope.role === "instructions" && !scope.mayBeGeneric;
  return [
    ...bySection(variables, "variable", "variables"),
    ...filters,
    ...(isOwn ? codeMentions(scope, variables) : []),
  ];
}

function codeMentions(scope: Scope, variables: Named[]): Mention[] {
  const notIn = (others: Named[]) => (name: Named) => others.every(({ text }) => text !== name.text);
  const names = deadNames(scope).filter(notIn(variables));
  const misplaced = misplacedNames(scope)
    .filter(notIn(names))
    .map((at): Mention => {
      return { messageId: "misplaced", cause: at.text, at, data: { name: at.text, file: at.file } };
    });
  const dead = deadLibraries(scope);
  const libraries = dead.map((at): Mention => {
    return { messageId: "library", cause: `library ${at.text.toLowerCase()}`, at, data: { name: at.text } };
  });
  const packages = deadPackages(scope)
    .filter(notIn(dead))
    .map((at): Mention => ({
      messageId: "package",
      cause: `package ${at.text}`,
      at,
      data: { name: at.text },
    }));
  return [...bySection(names, "name", "names"), ...misplaced, ...libraries, ...packages];
}
