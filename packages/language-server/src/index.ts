import { Console } from "node:console";
import { messageOf } from "@loadlint/core/engine";
import { createConnection } from "vscode-languageserver/node";
import { Server, type ServerOptions } from "./server.ts";

/** Serves one editor over standard input and output, until it says to exit. */
export function serve(options: ServerOptions): void {
  const connection = createConnection(process.stdin, process.stdout);
  // Standard output carries the protocol, and a plugin may log, or throw from a timer.
  globalThis.console = new Console(process.stderr);
  const survive = (thrown: unknown) => connection.console.error(`Unexpected failure: ${messageOf(thrown)}`);
  process.on("uncaughtException", survive);
  process.on("unhandledRejection", survive);
  process.stdout.on("error", () => process.exit(1));
  new Server(connection, options).listen();
}
