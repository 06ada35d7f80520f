#!/usr/bin/env node
const fs = require("node:fs");

if (!fs.existsSync(`${__dirname}/../dist/cli.cjs`)) {
  console.error(
    'loadlint: This copy has not been built. In a clone, run "npm start". From a git URL, install it again with scripts allowed.',
  );
  process.exit(2);
}

// With nothing left to wait for, Node would exit with 0, and a gate would pass having checked nothing.
function stalled() {
  console.error(
    "loadlint: A config or plugin waits for a promise that never settles. Correct it, or run with --no-config.",
  );
  process.exitCode = 2;
}

process.once("beforeExit", stalled);
require("../dist/cli.cjs")
  .main(process.argv.slice(2))
  .then(() => process.off("beforeExit", stalled));
