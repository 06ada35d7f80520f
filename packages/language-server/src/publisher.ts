import path from "node:path";
import { toPosix } from "@loadlint/node/host";
import {
  type Connection,
  type Diagnostic,
  MessageType,
  ShowMessageNotification,
} from "vscode-languageserver";
import type { Analysis } from "./analysis.ts";
import { diagnosticOfFault, diagnosticsOf } from "./diagnostics.ts";
import { keyOf } from "./places.ts";
import type { Setup } from "./setup.ts";

/** Keeps the editor's diagnostics for one repository in step with its runs. */
export class Publisher {
  readonly #connection: Connection;
  readonly #answersFor: (file: string) => boolean;
  /** What was last sent for each file, by the key of its URI. */
  readonly #sent = new Map<string, { uri: string; content: string }>();
  readonly #told = new Set<string>();

  /** `answersFor` says whether a file that is not open, given by its absolute path, is shown its problems. */
  constructor(connection: Connection, answersFor: (file: string) => boolean) {
    this.#connection = connection;
    this.#answersFor = answersFor;
  }

  /** With `only`, every other file keeps what it has. */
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
        else if (!analysis.openFile(file) && this.#answersFor(analysis.fileAt(file))) {
          lists.set(analysis.uriOf(file), diagnosticsOf(file, analysis));
        }
      }
      for (const fault of faults) {
        const uri = analysis.uriOf(toPosix(path.relative(analysis.fileAt("."), fault.file)));
        lists.set(uri, [diagnosticOfFault(fault), ...(lists.get(uri) ?? [])]);
      }
      this.clear([...lists.keys()]);
    }
    const versions = new Map(analysis.openFiles.map(({ uri, version }) => [uri, version]));
    for (const [uri, diagnostics] of lists) this.#send(uri, diagnostics, versions.get(uri));
    for (const { level, message } of analysis.report.notices) if (level === "failure") this.warn(message);
  }

  /** Withdraws the diagnostics of every file but those to keep. */
  clear(keep: readonly string[] = []): void {
    const kept = new Set(keep.map(keyOf));
    for (const [key, { uri }] of this.#sent) {
      if (kept.has(key)) continue;
      this.#sent.delete(key);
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
    const key = keyOf(uri);
    const content = JSON.stringify([uri, version, diagnostics]);
    if (this.#sent.get(key)?.content === content) return;
    this.#sent.set(key, { uri, content });
    void this.#connection.sendDiagnostics({ uri, version, diagnostics });
  }
}
