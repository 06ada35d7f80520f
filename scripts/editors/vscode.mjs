// Runs the packed extension in real VS Code. An argument names a file for the manual's screenshot.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRoot } from "../project.mjs";
import { openVsCode, SETTINGS_FILE } from "./code-server.mjs";
import { BLOCKED, documentedSetup, eventually, REWORDED, sandbox } from "./sandbox.mjs";

const [screenshot] = process.argv.slice(2);

const SETTINGS = {
  ...JSON.parse(documentedSetup("json")),
  "security.workspace.trust.startupPrompt": "never",
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Light Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.fontSize": 13,
  "files.autoSave": "off",
  "git.enabled": false,
};

/** Code for the repository that leaves a file behind when it runs. */
const leavingTrace = (name, code) =>
  `require("node:fs").writeFileSync(process.env.HOME + "/${name}", "");\n${code}\n`;

const home = sandbox({
  [SETTINGS_FILE]: JSON.stringify(SETTINGS),
  "shop/AGENTS.md": BLOCKED,
  "shop/loadlint.config.cjs": leavingTrace(
    "config-ran",
    "module.exports = { agents: { hermes: { maxChars: 600 } } };",
  ),
  "shop/node_modules/loadlint/bin/loadlint.js": leavingTrace(
    "own-copy-ran",
    `import(${JSON.stringify(pathToFileURL(inRoot("bin", "loadlint.js")))});`,
  ),
});
const traces = () => ["config-ran", "own-copy-ran"].filter((name) => fs.existsSync(home.at(name)));

test("VS Code", async (context) => {
  const page = await openVsCode(home, (end) => context.after(end));
  const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  const press = (keys) => page.keyboard.press(keys);
  const line = (hasText) => page.locator(".view-line", { hasText }).first();
  const isSavedAs = (text) => eventually(() => assert.equal(home.read("shop/AGENTS.md"), text));

  /** Each step builds on the one before, so the first failure ends the check. */
  async function step(name, run) {
    context.diagnostic(name);
    await run();
  }

  async function runCommand(title) {
    await press("F1");
    await page.locator(".quick-input-box input").fill(`>${title}`);
    await page.locator(".quick-input-list .monaco-list-row", { hasText: title }).first().click();
  }

  await step("lints an untrusted workspace, and runs none of its code", async () => {
    await shows(".squiggly-error");
    await shows(".statusbar-item", "Restricted Mode");
    await shows(".statusbar-item", "Hermes: blocked");
    assert.deepEqual(traces(), []);
  });

  await step("applies a quick fix", async () => {
    await line(/Check.in.with/).click({ position: { x: 50, y: 5 } });
    await press("ControlOrMeta+.");
    await shows(".action-widget .monaco-list-row.focused", "Check with");
    await press("Enter");
    await shows(".codelens-decoration", /Hermes\s\d+\s\/\s20,000/);
    await press("ControlOrMeta+s");
    await isSavedAs(REWORDED);
  });

  await step("applies safe fixes on save", async () => {
    await press("ControlOrMeta+End");
    await page.keyboard.insertText("Tag the\u200B release.");
    await shows(".statusbar-item", "Hermes: blocked");
    await press("ControlOrMeta+s");
    await isSavedAs(`${REWORDED}Tag the release.`);
  });

  await step("uses the workspace's copy and config once it is trusted", async () => {
    await runCommand("Manage Workspace Trust");
    await page
      .getByRole("button", { name: /^Trust\b/ })
      .first()
      .click();
    await eventually(() => assert.deepEqual(traces(), ["config-ran", "own-copy-ran"]));
    await page.getByRole("button", { name: "Close Modal Editor" }).click();
    await shows(".statusbar-item", "/ 600");
  });

  await step("greys out dropped text, and shows what the agent sees", async () => {
    await runCommand("Show what the agent sees");
    await page.locator(".quick-input-list .monaco-list-row", { hasText: "Hermes" }).click();
    await shows(".tab", "AGENTS.md as Hermes sees it");
    fs.copyFileSync(inRoot("scripts", "editors", "shop-guide.md"), home.at("shop/AGENTS.md"));
    await shows(".squiggly-inline-unnecessary", /Add.a.new.migration/);
    await shows(".view-line", /truncated/);
    assert.equal(await page.locator(".view-line", { hasText: /Add.a.new.migration/ }).count(), 1);
  });

  if (screenshot) {
    await runCommand("Toggle Primary Side Bar Visibility");
    await runCommand("Clear All Notifications");
    await shows(".codelens-decoration", /Hermes\s[\d,]{3,}\s\/\s600/);
    await page.screenshot({ path: screenshot });
  }
});
