import { isRecord } from "@loadlint/core/engine";
import { version } from "@loadlint/node/host";
import {
  type ClientCapabilities,
  CodeActionKind,
  CodeLensRefreshRequest,
  type Connection,
  DidChangeWatchedFilesNotification,
  DidChangeWorkspaceFoldersNotification,
  FileChangeType,
  type InitializeParams,
  type InitializeResult,
  MessageType,
  Range,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Analysis } from "./analysis.ts";
import { agentView, standingsOf } from "./budgets.ts";
import { codeActions, FIX_ALL, SHOW_NOTE } from "./code-actions.ts";
import { hover } from "./hover.ts";
import { Places } from "./places.ts";
import { AGENT_VIEW, BUDGETS, DID_LINT, type EditorOptions } from "./protocol.ts";
import { Repositories } from "./repositories.ts";

/** What the command line sets. */
export interface ServerOptions {
  /** A config for every repository, or `false` to use none and run none of their code. */
  configFile: string | false | undefined;
  root: string | undefined;
  local: boolean;
}

const DEFAULT_DEBOUNCE_MS = 100;

function readEditorOptions(given: unknown): Required<EditorOptions> {
  const { debounceMs, lensCommand } = isRecord(given) ? given : {};
  return {
    debounceMs: typeof debounceMs === "number" && debounceMs >= 0 ? debounceMs : DEFAULT_DEBOUNCE_MS,
    lensCommand: typeof lensCommand === "string" ? lensCommand : "",
  };
}

/** Connects the protocol's messages to the repositories. */
export class Server {
  readonly #connection: Connection;
  readonly #options: ServerOptions;
  readonly #documents = new TextDocuments(TextDocument);
  readonly #places: Places;
  #client: ClientCapabilities = {};
  #lensCommand = "";
  #repositories: Repositories | undefined;

  constructor(connection: Connection, options: ServerOptions) {
    this.#connection = connection;
    this.#options = options;
    this.#places = new Places(options.root);
  }

  listen(): void {
    const connection = this.#connection;
    const documents = this.#documents;
    connection.onInitialize((params) => this.#initialize(params));
    connection.onInitialized(() => this.#start());
    documents.onDidChangeContent(({ document }) => this.#repositories?.edited(document));
    documents.onDidClose(({ document }) => this.#repositories?.closed(document));
    documents.onDidSave(({ document }) => this.#repositories?.fileChanged(document.uri, "existence"));
    connection.onDidChangeWatchedFiles(({ changes }) => {
      for (const { uri, type } of changes) {
        this.#repositories?.fileChanged(uri, type === FileChangeType.Changed ? "content" : "existence");
      }
    });
    this.#answerRequests();
    documents.listen(connection);
    connection.listen();
  }

  #initialize({
    capabilities,
    workspaceFolders,
    rootUri,
    initializationOptions,
  }: InitializeParams): InitializeResult {
    this.#client = capabilities;
    for (const uri of workspaceFolders?.map((folder) => folder.uri) ?? (rootUri ? [rootUri] : []))
      this.#places.addFolder(uri);
    const { debounceMs, lensCommand } = readEditorOptions(initializationOptions);
    this.#lensCommand = lensCommand;
    this.#repositories = new Repositories(
      this.#connection,
      this.#places,
      { ...this.#options, debounceMs },
      () => this.#announceRun(),
    );
    return {
      serverInfo: { name: "loadlint", version: version() },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
        executeCommandProvider: { commands: [SHOW_NOTE] },
        hoverProvider: true,
        codeLensProvider: {},
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      },
    };
  }

  #start(): void {
    const connection = this.#connection;
    const arrange = () => this.#repositories?.arrange(this.#documents.all());
    // The library's own event for this exists only for a client that has declared workspace folders.
    connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event }) => {
      for (const { uri } of event.removed) this.#places.removeFolder(uri);
      for (const { uri } of event.added) this.#places.addFolder(uri);
      arrange();
    });
    if (this.#client.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      void connection.client.register(DidChangeWatchedFilesNotification.type, {
        watchers: [{ globPattern: "**/*" }],
      });
    }
    arrange();
  }

  #announceRun(): void {
    void this.#connection.sendNotification(DID_LINT, {});
    if (this.#client.workspace?.codeLens?.refreshSupport)
      void this.#connection.sendRequest(CodeLensRefreshRequest.type);
  }

  #answerRequests(): void {
    const connection = this.#connection;
    const about = async <Result>(uri: string, answer: (analysis: Analysis) => Result | Promise<Result>) => {
      const analysis = await this.#repositories?.analysisOf(uri);
      return analysis ? await answer(analysis) : null;
    };
    connection.onHover((params) => about(params.textDocument.uri, (analysis) => hover(params, analysis)));
    connection.onCodeAction((params, token) => {
      const support = {
        versionedEdits: this.#client.workspace?.workspaceEdit?.documentChanges === true,
        disabledActions: this.#client.textDocument?.codeAction?.disabledSupport === true,
      };
      return about(params.textDocument.uri, (analysis) => codeActions(params, analysis, support, token));
    });
    connection.onCodeLens(({ textDocument: { uri } }) =>
      about(uri, (analysis) =>
        standingsOf(uri, analysis).map(({ label, agent }) => ({
          range: Range.create(0, 0, 0, 0),
          command: { title: label, command: this.#lensCommand, arguments: [uri, agent] },
        })),
      ),
    );
    connection.onExecuteCommand(({ arguments: [note] = [] }) =>
      connection.sendNotification(ShowMessageNotification.type, {
        type: MessageType.Info,
        message: String(note),
      }),
    );
    connection.onRequest(BUDGETS, ({ uri }: { uri: string }) =>
      about(uri, (analysis) => standingsOf(uri, analysis)),
    );
    connection.onRequest(AGENT_VIEW, ({ uri, agent }: { uri: string; agent: string }) =>
      about(uri, (analysis) => agentView(uri, agent, analysis)),
    );
  }
}
