import path from "node:path";
import type { Standing } from "@loadlint/language-server/protocol";
import * as vscode from "vscode";
import { SHOW_AGENT_VIEW } from "./commands.ts";
import type { Server } from "./server.ts";

const SCHEME = "loadlint";

/** The path names the tab, and the query says what to ask the server. */
function viewUri(source: string, { agent, title }: Standing): vscode.Uri {
  const name = path.posix.basename(vscode.Uri.parse(source).path);
  const query = new URLSearchParams({ source, agent }).toString();
  return vscode.Uri.from({ scheme: SCHEME, path: `${name} as ${title} sees it`, query });
}

async function textOf(view: vscode.Uri, server: Server): Promise<string> {
  const query = new URLSearchParams(view.query);
  const text = await server.agentView(query.get("source") ?? "", query.get("agent") ?? "");
  if (text === undefined) return "(Open the file again to see what the agent receives.)";
  return text || "(The agent receives nothing.)";
}

async function choose(standings: readonly Standing[]): Promise<Standing | undefined> {
  if (standings.length === 1) return standings[0];
  const items = standings.map((standing) => ({ label: standing.label, standing }));
  return (await vscode.window.showQuickPick(items, { placeHolder: "Which agent?" }))?.standing;
}

async function show(server: Server, source: string, agent: unknown): Promise<void> {
  const standings = await server.standingsOf(source);
  if (standings.length === 0) {
    void vscode.window.showInformationMessage(
      "loadlint: Open a file that an agent loads, such as AGENTS.md.",
    );
    return;
  }
  const standing = standings.find((each) => each.agent === agent) ?? (await choose(standings));
  if (!standing) return;
  const document = await vscode.workspace.openTextDocument(viewUri(source, standing));
  await vscode.window.showTextDocument(await vscode.languages.setTextDocumentLanguage(document, "markdown"), {
    viewColumn: vscode.ViewColumn.Beside,
    preserveFocus: true,
  });
}

/** The command "Show what the agent sees", and its read-only documents, which follow every edit. */
export function offerAgentView(server: Server): vscode.Disposable {
  const changes = new vscode.EventEmitter<vscode.Uri>();
  return vscode.Disposable.from(
    changes,
    server.onDidChange(() => {
      for (const { uri } of vscode.workspace.textDocuments) if (uri.scheme === SCHEME) changes.fire(uri);
    }),
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changes.event,
      provideTextDocumentContent: (view) => textOf(view, server),
    }),
    // A code lens names the document and the agent. The palette and the status bar name neither.
    vscode.commands.registerCommand(SHOW_AGENT_VIEW, (source: unknown, agent: unknown) => {
      const active = vscode.window.activeTextEditor?.document.uri.toString() ?? "";
      return show(server, typeof source === "string" ? source : active, agent);
    }),
  );
}
