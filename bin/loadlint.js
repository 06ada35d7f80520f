#!/usr/bin/env node
const entry = new URL("../dist/cli.js", import.meta.url);

const cli = await import(entry).catch((error) => {
  if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  console.error(
    'loadlint: This copy has not been built. In a clone, run "npm start". From a git URL, install it again with scripts allowed.',
  );
  process.exit(2);
});

await cli.main(process.argv.slice(2));
