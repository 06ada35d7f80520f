import { rolldown } from "rolldown";
import { inRoot, pluginNames } from "../project.mjs";

/** Bundles the command, the API and each plugin into `dist/`, and returns the ids of the modules that went in. */
export async function bundle() {
  const build = await rolldown({
    cwd: inRoot(),
    input: {
      cli: "packages/cli/src/index.ts",
      index: "packages/node/src/index.ts",
      testing: "packages/node/src/testing.ts",
      ...Object.fromEntries(
        pluginNames.map((name) => [`plugins/${name}`, `packages/plugin-${name}/src/index.ts`]),
      ),
    },
    platform: "node",
    // jsonc-parser's `main` is a UMD file whose imports no bundler can follow.
    resolve: { mainFields: ["module", "main"] },
    // cosmiconfig asks for these only in its default loaders, which ours replace.
    external: ["typescript", "js-yaml", "parse-json", "import-fresh"],
    // Without this, satteri's own search for its binary would come along with its tree reader.
    treeshake: { moduleSideEffects: [{ test: /node_modules[\\/]satteri[\\/]/, sideEffects: false }] },
    transform: { target: "node20.19" },
    onLog: (level, log, fallback) => fallback(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
  });
  const { output } = await build.write({
    dir: inRoot("dist"),
    cleanDir: true,
    chunkFileNames: "[name]-[hash].js",
    minify: { compress: true, mangle: false, codegen: { removeWhitespace: false } },
    comments: false,
  });
  await build.close();
  return output.flatMap((chunk) => chunk.moduleIds ?? []);
}
