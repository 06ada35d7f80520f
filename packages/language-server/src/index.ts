import { openConnection } from "./connection.ts";
import { Server, type ServerOptions } from "./server.ts";

/** Serves one editor over standard input and output, until it says to exit. */
export function serve(options: ServerOptions): void {
  new Server(openConnection(), options).listen();
}
