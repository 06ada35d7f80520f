// Builds dist/. With --types it also writes what only an installed copy needs: declarations and the config schema.
import fs from "node:fs";
import { bundle } from "./build/bundle.mjs";
import { thirdPartyNotices } from "./build/notices.mjs";
import { inRoot, rulePages, writeFile } from "./project.mjs";

const moduleIds = await bundle();
writeFile(inRoot("dist", "THIRD-PARTY-NOTICES.txt"), thirdPartyNotices(moduleIds));
for (const [id, page] of rulePages()) writeFile(inRoot("dist", "rules", `${id}.md`), fs.readFileSync(page));

if (process.argv.includes("--types")) {
  (await import("./build/types.mjs")).emitTypes();
  const schema = await (await import("./build/schema.mjs")).configJsonSchema();
  writeFile(inRoot("dist", "schema.json"), `${JSON.stringify(schema, null, 2)}\n`);
}
