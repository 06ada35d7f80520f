// What `npm run package:vscode` runs once the build is fresh.
import { root } from "../project.mjs";
import { writeVsix } from "./vsix.mjs";

console.log(await writeVsix(root));
