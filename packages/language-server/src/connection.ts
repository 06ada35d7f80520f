import { Writable } from "node:stream";
import { messageOf } from "@loadlint/core/engine";
import { type Connection, createConnection, type WatchDog } from "vscode-languageserver";
import { createProtocolConnection } from "vscode-languageserver/node";

/** Keeps standard output for the protocol. Whatever else is written to it goes to standard error. */
function reserveOutput(): Writable {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return new Writable({ write: (chunk: Buffer, _encoding, done) => write(chunk, done) });
}

/** Keeps the end of the process for the editor to decide. Any other call to exit throws. */
function reserveExit(): WatchDog {
  const exit = process.exit.bind(process);
  process.exit = () => {
    throw new Error("it called process.exit()");
  };
  const watchDog: WatchDog = { shutdownReceived: false, initialize() {}, exit };
  process.stdin.on("close", () => exit(watchDog.shutdownReceived ? 0 : 1));
  process.stdout.on("error", () => exit(1));
  return watchDog;
}

/** A connection over standard input and output that outlives a plugin which prints, exits or throws from a timer. */
export function openConnection(): Connection {
  const output = reserveOutput();
  const connection: Connection = createConnection(
    (logger) => createProtocolConnection(process.stdin, output, logger),
    reserveExit(),
  );
  const survive = (thrown: unknown) => connection.console.error(`Unexpected failure: ${messageOf(thrown)}`);
  process.on("uncaughtException", survive);
  process.on("unhandledRejection", survive);
  return connection;
}
