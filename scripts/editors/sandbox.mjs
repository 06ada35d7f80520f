// What the checks in real editors share. None of them reads or writes the user's own editor settings.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inRoot, writeFile } from "../project.mjs";

export const PATIENCE_MS = 180_000;

/** The emoji puts the problem at different columns in bytes, code points and UTF-16. */
export const BLOCKED = "# Shop\n\n🚀 Check in with the team before a release.\n";
export const REWORDED = BLOCKED.replace("Check in with", "Check with");

/** The code block of this language in the manual, so that what is run is what is documented. */
export function documentedSetup(language) {
  const page = fs.readFileSync(inRoot("docs", "editors.md"), "utf8");
  const block = page.split(/^```/m).find((part) => part.split(/\r?\n/, 1)[0] === language);
  if (!block) throw new Error(`docs/editors.md has no ${language} block.`);
  return block.slice(language.length);
}

/** A temporary home with these files, a repository in `shop/`, and the built command on its PATH. */
export function sandbox(files) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "loadlint-")));
  process.on("exit", () => fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const at = (name) => path.join(home, name);
  for (const [name, text] of Object.entries(files)) writeFile(at(name), text);
  fs.mkdirSync(at("shop/.git"), { recursive: true });
  writeFile(
    at("bin/loadlint"),
    `#!/bin/sh\nexec "${process.execPath}" "${inRoot("bin", "loadlint.js")}" "$@"\n`,
  );
  fs.chmodSync(at("bin/loadlint"), 0o755);
  return {
    at,
    read: (name) => fs.readFileSync(at(name), "utf8"),
    options: {
      cwd: at("shop"),
      encoding: "utf8",
      env: { HOME: home, LANG: "C.UTF-8", PATH: at("bin") + path.delimiter + process.env.PATH },
    },
  };
}

/** Repeats a check until it stops throwing, and gives its result. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(200)) {
    try {
      return await check();
    } catch (thrown) {
      if (Date.now() > deadline) throw thrown;
    }
  }
}
