import { createEngine } from "./create-linter.ts";

const cause = { code: "cap", message: "over the cap" };

/** An agent that reads the first 60 characters of ACME.md, and refuses it for the word "mutiny". */
const loader = {
  meta: { title: "Acme", files: ["ACME.md"], basis: "docs", checkedAgainst: "1" },
  load({ files, excerpt, cwd }) {
    const file = files.open(files.resolve(cwd, "ACME.md"));
    if (!file) return [];
    const { length } = file.text;
    const [start, loss] = file.text.includes("mutiny") ? [0, "blocked"] : [Math.min(60, length), "dropped"];
    return [{ when: "startup", content: excerpt(file).replace([{ range: [start, length], loss, cause }]) }];
  },
};

/** Reports each "TODO", with the fixes that `fixesFor` gives for its span. */
export const todoRule = (fixesFor = () => [], meta = {}) => ({
  meta: { description: "A TODO.", group: "content", messages: { found: "A TODO." }, ...meta },
  visit: ({ document, report }) => ({
    root() {
      for (const { index } of document.text.matchAll(/TODO/g)) {
        const at = { path: document.path, range: [index, index + 4] };
        report({ messageId: "found", at, fixes: fixesFor(at) });
      }
    },
  }),
});

export function acmeLinter(rules, config = {}, builtIns = []) {
  const on = Object.fromEntries(Object.keys(rules).map((name) => [`acme/${name}`, "warn"]));
  const suppressions = { "suppressions/unused-entry": "warn", "suppressions/invalid-directive": "warn" };
  return createEngine(
    { ...config, rules: { ...on, ...(builtIns.length > 0 && suppressions), ...config.rules } },
    { builtIns: [{ name: "acme", apiVersion: 1, loader, rules }, ...builtIns] },
  );
}
