import * as vscode from "vscode";
import { SHOW_AGENT_VIEW } from "./commands.ts";
import type { Server } from "./server.ts";
import { summaryOf } from "./summary.ts";

/** Keeps the active file's budget in the status bar. */
export function showBudget(server: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("budget", vscode.StatusBarAlignment.Right);
  item.name = "loadlint budget";
  item.command = SHOW_AGENT_VIEW;
  let latest = 0;

  async function refresh(): Promise<void> {
    const turn = ++latest;
    const uri = vscode.window.activeTextEditor?.document.uri.toString();
    const summary = summaryOf(uri === undefined ? [] : await server.standingsOf(uri));
    if (turn !== latest) return;
    if (!summary) return item.hide();
    item.text = summary.text;
    item.tooltip = summary.tooltip;
    item.backgroundColor = summary.isLoss
      ? new vscode.ThemeColor("statusBarItem.errorBackground")
      : undefined;
    item.show();
  }

  return vscode.Disposable.from(
    item,
    server.onDidChange(refresh),
    vscode.window.onDidChangeActiveTextEditor(refresh),
  );
}
