#!/usr/bin/env node
const fs = require("node:fs");

if (!fs.existsSync(`${__dirname}/../dist/cli.cjs`)) {
  console.error(
    'loadlint: This copy has not been built. In a clone, run "npm start". From a git URL, install it again with scripts allowed.',
  );
  process.exit(2);
}

require("../dist/cli.cjs").main(process.argv.slice(2));
