import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";

const source = (path) => fileURLToPath(new URL(`packages/node/src/${path}`, import.meta.url));

/** Tests that replace a module, and so need the sources to themselves. */
const MOCKING = ["packages/rules/rubric/src/topics/phrases.test.ts"];

/** Vitest adds the condition "development", whose build of the Markdown parser is slower and is not the one that ships. */
const shippedBuilds = {
  name: "shipped-builds",
  configResolved({ ssr, environments }) {
    for (const { resolve } of [ssr, ...Object.values(environments)]) resolve.conditions = ["node"];
  },
};

export default defineConfig({
  plugins: [shippedBuilds],
  // Tests import the published names, as an outside plugin's tests do.
  resolve: {
    alias: [
      { find: /^loadlint$/, replacement: source("index.ts") },
      { find: /^loadlint\/(kit|prose)$/, replacement: source("../../$1/src/index.ts") },
      { find: /^loadlint\/testing$/, replacement: source("testing.ts") },
    ],
  },
  test: {
    globals: true,
    // The default leaves one core idle.
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        // Loading the sources anew for each file would take longer than the tests.
        test: {
          name: "shared",
          include: ["packages/**/*.test.ts", "tests/**/*.test.ts"],
          exclude: [...MOCKING, ...defaultExclude],
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: MOCKING } },
    ],
  },
});
