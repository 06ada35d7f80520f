import type { Problem } from "@loadlint/core";
import {
  type CancellationToken,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
} from "vscode-languageserver";
import type { Analysis } from "./analysis.ts";
import { diagnosticOf } from "./diagnostics.ts";
import { disablingEdit } from "./disable-line.ts";
import { canEdit, editForChange, workspaceEdit } from "./workspace-edits.ts";

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.loadlint`;
export const SHOW_NOTE = "loadlint.showNote";

/** Each proof reloads the repository, so a selection with many problems gets actions for its first few. */
const MOST_PROBLEMS = 10;

const GRADES = { safe: "", unsafe: " (moves or rewords text)", suggestion: " (suggestion)" };

/** What the editor can do with an action. */
export interface ActionSupport {
  versionedEdits: boolean;
  disabledActions: boolean;
}

async function proveActions(
  problem: Problem,
  analysis: Analysis,
  support: ActionSupport,
): Promise<CodeAction[]> {
  const { linter, workspace } = analysis;
  const base = { kind: CodeActionKind.QuickFix, diagnostics: [diagnosticOf(problem, analysis)] };
  const actions: CodeAction[] = [];
  for (const fix of problem.fixes) {
    const title = fix.title + GRADES[fix.safety];
    const reason = canEdit(fix.edits, analysis)
      ? (await linter.fix(workspace, { apply: { problem, fix }, paths: [problem.path] })).refused[0]?.reason
      : "an editor cannot change the encoding this way; save the file as UTF-8";
    if (reason === undefined) {
      actions.push({
        ...base,
        title,
        isPreferred: fix.safety === "safe",
        edit: workspaceEdit(fix.edits, analysis, support.versionedEdits),
        ...(fix.note && { command: { title: "Show the note", command: SHOW_NOTE, arguments: [fix.note] } }),
      });
    } else if (support.disabledActions)
      actions.push({ ...base, title, disabled: { reason: `Refused: ${reason}.` } });
  }
  const disabling = await disablingEdit(problem, analysis);
  if (disabling) {
    const edit = workspaceEdit([disabling], analysis, support.versionedEdits);
    actions.push({ ...base, title: `Disable ${problem.rule} for this line`, edit });
  }
  return actions;
}

// Editors ask again at every move of the cursor.
const proved = new WeakMap<Problem, Promise<CodeAction[]>>();

async function fixAll(path: string, analysis: Analysis, support: ActionSupport): Promise<CodeAction[]> {
  if (!analysis.problemsIn(path).some(({ fixes }) => fixes.some(({ safety }) => safety === "safe")))
    return [];
  const { changes } = await analysis.linter.fix(analysis.workspace, { apply: "safe", paths: [path] });
  const edits = changes.map((change) => editForChange(change, analysis));
  if (edits.length === 0 || !canEdit(edits, analysis)) return [];
  return [
    {
      title: "Apply loadlint's safe fixes",
      kind: FIX_ALL,
      edit: workspaceEdit(edits, analysis, support.versionedEdits),
    },
  ];
}

/** Every action is proved as `--fix` proves it, before it is offered. */
export async function codeActions(
  { textDocument, range, context: { only } }: CodeActionParams,
  analysis: Analysis,
  support: ActionSupport,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const path = analysis.pathOf(textDocument.uri);
  if (path === undefined) return [];
  const isAskedFor = (kind: string) => only?.some((asked) => `${kind}.`.startsWith(`${asked}.`));
  const actions: CodeAction[] = [];
  if (isAskedFor(CodeActionKind.QuickFix) ?? true) {
    const problems = new Set([...analysis.problemsAt(path, range), ...analysis.lossesAt(path, range)]);
    for (const problem of [...problems].slice(0, MOST_PROBLEMS)) {
      if (token.isCancellationRequested) return [];
      if (!proved.has(problem)) proved.set(problem, proveActions(problem, analysis, support));
      actions.push(...((await proved.get(problem)) ?? []));
    }
  }
  return isAskedFor(FIX_ALL) ? [...actions, ...(await fixAll(path, analysis, support))] : actions;
}
