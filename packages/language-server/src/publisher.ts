import path from "node:path";
import {
  type Connection,
  type Diagnostic,
  MessageType,
  ShowMessageNotification,
} from "vscode-languageserver";
import type { Analysis } from "./analysis.ts";
import { diagnosticOfFault, diagnosticsOf } from "./diagnostics.ts";
import type { Places } from "./places.ts";
import type { Setup } from "./setup.ts";

/** Keeps the editor's diagnostics for one repository in step with its runs. */
export class Publisher {
  readonly #connection: Connection;
  readonly #places: Places;
  readonly #root: string;
  /** What was last sent, by URI. */
  readonly #sent = new Map<string, string>();
  readonly #told = new Set<string>();

  constructor(connection: Connection, places: Places, root: string) {
    this.#connection = connection;
    this.#places = places;
    this.#root = root;
  }

  /** Open files get their problems, and so do the others in a workspace folder. */
  publish(analysis: Analysis, { faults }: Setup, only?: string): void {
    const lists = new Map<string, Diagnostic[]>();
    const contextFiles = new Set(analysis.report.files);
    for (const { uri, path: file } of analysis.openFiles) {
      const isOurs = contextFiles.has(file) || analysis.problemsIn(file).length > 0;
      if (isOurs && (only ?? file) === file) lists.set(uri, diagnosticsOf(file, analysis));
    }
    if (only === undefined) {
      for (const file of analysis.pathsWithProblems) {
        if (file === ".")
          for (const { message } of analysis.problemsIn(file)) this.#connection.console.warn(message);
        else if (!analysis.openFile(file) && this.#places.folderOf(path.resolve(this.#root, file))) {
          lists.set(analysis.uriOf(file), diagnosticsOf(file, analysis));
        }
      }
      for (const fault of faults) {
        const uri = analysis.uriOf(path.relative(this.#root, fault.file).replaceAll(path.sep, "/"));
        lists.set(uri, [diagnosticOfFault(fault), ...(lists.get(uri) ?? [])]);
      }
      this.clear(lists);
    }
    const versions = new Map(analysis.openFiles.map(({ uri, version }) => [uri, version]));
    for (const [uri, diagnostics] of lists) this.#send(uri, diagnostics, versions.get(uri));
    for (const { level, message } of analysis.report.notices) if (level === "failure") this.warn(message);
  }

  /** Withdraws the diagnostics of every file but those to keep. */
  clear(keep?: ReadonlyMap<string, unknown>): void {
    for (const uri of this.#sent.keys()) {
      if (keep?.has(uri)) continue;
      this.#sent.delete(uri);
      void this.#connection.sendDiagnostics({ uri, diagnostics: [] });
    }
  }

  /** Shows a message once, however many runs repeat it. */
  warn(message: string): void {
    if (this.#told.has(message)) return;
    this.#told.add(message);
    void this.#connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Warning,
      message: `loadlint: ${message}`,
    });
  }

  #send(uri: string, diagnostics: Diagnostic[], version: number | undefined): void {
    const content = JSON.stringify([version, diagnostics]);
    if (this.#sent.get(uri) === content) return;
    this.#sent.set(uri, content);
    void this.#connection.sendDiagnostics({ uri, version, diagnostics });
  }
}
