// Checks that remark and the native parser give identical problems, under every rule, in each repository named.
import { isDeepStrictEqual } from "node:util";
import { createLinter, openWorkspace } from "../dist/index.js";

const roots = process.argv.slice(2);
const linters = ["remark", "native"].map((parser) => createLinter({ extends: ["strict"], parser }));
const describe = ({ path, start, rule, message }) =>
  `${path}:${start.line}:${start.column} ${rule}: ${message}`;

let compared = 0;
let differing = 0;
for (const root of roots) {
  const workspace = await openWorkspace(root);
  const lists = [];
  // The disk gives each run new byte arrays, so neither reuses a tree of the other's.
  for (const linter of linters) lists.push((await linter.lint(workspace)).problems);
  compared += lists[0].length;
  if (isDeepStrictEqual(...lists)) continue;
  differing++;
  ["remark", "native"].forEach((parser, index) => {
    const other = new Set(lists[1 - index].map((problem) => JSON.stringify(problem)));
    const own = lists[index].filter((problem) => !other.has(JSON.stringify(problem)));
    for (const problem of own) console.log(`${root}: only with ${parser}: ${describe(problem)}`);
  });
}
console.log(
  `parsers: ${roots.length - differing} of ${roots.length} repositories alike, ${compared} problems`,
);
process.exitCode = differing === 0 && compared > 0 ? 0 : 1;
