// What `npm start` runs once the build is fresh.
import fs from "node:fs";
import { inRoot } from "./project.mjs";

// The example stands for a repository of its own, and git cannot store the folder that marks one.
fs.mkdirSync(inRoot("examples", "shop", ".git"), { recursive: true });
// npm runs scripts at the package's root, and paths are meant from where the user typed them.
process.chdir(process.env.INIT_CWD ?? ".");

await import("../bin/loadlint.js");
