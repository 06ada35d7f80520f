import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { chromium } from "playwright-core";
import { chromiumPath, program } from "../programs.mjs";
import { eventually, PATIENCE_MS } from "./sandbox.mjs";
import { writeVsix } from "./vsix.mjs";

/** Where a sandbox keeps the editor's user settings. */
export const SETTINGS_FILE = "data/User/settings.json";

/** Installs the packed extension in a new code-server on a free loopback port, and opens `shop/AGENTS.md` in Chromium. */
export async function openVsCode({ at, options: base }, onEnd) {
  const command = program("code-server");
  const env = {
    ...base.env,
    // It needs the Node that was installed beside it. Under an older one it starts, but runs no extension.
    PATH: path.dirname(command) + path.delimiter + base.env.PATH,
    // Keeps the editor from looking for extensions on the network.
    EXTENSIONS_GALLERY: "{}",
  };
  const options = { ...base, env };
  const folders = ["--user-data-dir", at("data"), "--extensions-dir", at("extensions")];
  execFileSync(command, [...folders, "--install-extension", await writeVsix(at("."))], options);

  const browser = await chromium.launch({
    executablePath: chromiumPath(),
  });
  const flags = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
  // In a process group of its own, so that its extension host and the language server end with it.
  const server = spawn(command, [...folders, ...flags], { ...options, detached: true });
  const exited = once(server, "exit");
  onEnd(async () => {
    await browser.close();
    if (server.exitCode === null) process.kill(-server.pid, "SIGKILL");
    await exited;
  });
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (log += chunk));
  const host = await eventually(() => {
    const [, address] = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(log) ?? [];
    if (!address) throw new Error(`code-server did not start:\n${log}`);
    return address;
  });

  const page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
  page.setDefaultTimeout(PATIENCE_MS);
  const payload = JSON.stringify([["openFile", `vscode-remote://${host}${at("shop/AGENTS.md")}`]]);
  await page.goto(`http://${host}/?${new URLSearchParams({ folder: at("shop"), payload })}`);
  return page;
}
