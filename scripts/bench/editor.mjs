import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-jsonrpc/node";
import { env, floor, median } from "./timing.mjs";

const EDITS = 21;

/** The median time from an edit of the root's AGENTS.md to its new diagnostics, with no debounce. */
export async function editLatency(bin, root) {
  const server = spawn(process.execPath, [bin, "lsp"], { env, stdio: ["pipe", "pipe", "inherit"] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const file = path.join(root, "AGENTS.md");
  const uri = pathToFileURL(file).href;
  const text = fs.readFileSync(file, "utf8");
  let onDiagnostics = () => {};
  connection.onNotification("textDocument/publishDiagnostics", (published) => {
    if (published.uri === uri) onDiagnostics(published.diagnostics);
  });
  connection.onRequest(() => null);
  connection.listen();

  // Each version adds a broken link of its own, so that its diagnostics can be told from earlier ones.
  const versionText = (version) => `${text}\nSee [the notes](notes-${version}.md).\n`;
  const diagnosed = (version) =>
    new Promise((resolve) => {
      onDiagnostics = (all) =>
        all.some(({ message }) => message.includes(`notes-${version}.md`)) && resolve();
    });

  const rootUri = pathToFileURL(root).href;
  const initializationOptions = { debounceMs: 0 };
  await connection.sendRequest("initialize", { rootUri, capabilities: {}, initializationOptions });
  await connection.sendNotification("initialized", {});
  const opened = { uri, languageId: "markdown", version: 0, text: versionText(0) };
  await Promise.all([
    diagnosed(0),
    connection.sendNotification("textDocument/didOpen", { textDocument: opened }),
  ]);

  const floors = [];
  const times = [];
  for (let version = 1; version <= EDITS; version++) {
    floors.push(floor());
    const change = { textDocument: { uri, version }, contentChanges: [{ text: versionText(version) }] };
    const start = performance.now();
    await Promise.all([diagnosed(version), connection.sendNotification("textDocument/didChange", change)]);
    times.push(performance.now() - start);
  }
  connection.dispose();
  server.kill();
  return { time: median(times), ratio: median(times) / median(floors) };
}
