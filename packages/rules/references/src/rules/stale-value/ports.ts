import { folderOf, inFolder } from "@loadlint/kit";
import type { Snippet } from "../../reading/passages.ts";
import type { Scope } from "../../stale/scope.ts";
import { valuesHeld } from "./held.ts";
import type { Mismatch } from "./mismatch.ts";
import { isCurrent, type Run, runsIn, runsWith } from "./scripts.ts";

const PORT = /(?:\b[Pp]ort[ :*`]{1,4}|(?:localhost|127\.0\.0\.1| ):)(\d{4,5})\b/;

/** The port that a package's script is told to listen on. */
function portOf({ repository: { files } }: Scope, { file, command: script }: Run["scripts"][number]) {
  // A script that starts several programs has several ports.
  if (/concurrently|run-p|turbo | & /.test(script)) return undefined;
  const flag = /(?:--port[ =]|\bnext \w+ .*-p |\bPORT=)(\d{4,5})\b/.exec(script)?.[1];
  if (flag) return { file, held: flag };
  if (/^next (?:dev|start)(?: --turbo\w*| --webpack)?$/.test(script))
    return { file, held: "3000", isDefault: true };
  if (!/^vite(?: dev| serve)?(?: --(?:host|open))*$/.test(script)) return undefined;
  const [config] = ["ts", "js", "mts", "mjs"].flatMap(
    (type) => files.open(inFolder(folderOf(file), `vite.config.${type}`)) ?? [],
  );
  if (config && !/\bport\b|mergeConfig|\.\.\./i.test(config.text) && /\bdefineConfig\b/.test(config.text))
    return { file: config.path, held: "5173", isDefault: true };
  const [held, other] =
    config && /\bserver: ?\{[^{}]*\bport:/.test(config.text) ? valuesHeld(config, "port") : [];
  return config && held && other === undefined ? { file: config.path, held } : undefined;
}

/** The next command, if it calls the server. Only comments may stand between the two. */
const REQUEST = /^.{0,200}(?:\r?\n#.{0,200}){0,3}\r?\n(?=(curl .{0,80}?localhost:\d+))/;

function requestAfter({ document }: Scope, { remark }: Run): Snippet {
  const { 0: gap = "", 1: text = "" } =
    REQUEST.exec(document.text.slice(remark.start, remark.start + 1000)) ?? [];
  return { text, start: remark.start + gap.length };
}

function mismatchOf(scope: Scope, run: Run): Mismatch | [] {
  const { name, scripts } = run;
  const { text, start } = PORT.test(run.remark.text) ? run.remark : requestAfter(scope, run);
  const match = PORT.exec(text);
  const [whole = "", port] = match ?? [];
  const index = match?.index ?? 0;
  if (!port || /PORT=|proxy|proxies|backend|\bAPI\b/i.test(text.slice(0, index))) return [];
  const ports = scripts.flatMap((script) => portOf(scope, script) ?? []);
  const [first] = ports;
  if (!first || ports.some(({ held }) => text.includes(held)) || !isCurrent(scope, run)) return [];
  const stated = { text: port, start: start + index + whole.length - port.length };
  return { key: `the port of "${name}"`, stated, ...first };
}

/** The ports, given beside the command that starts a server, that the server is not told to use. */
export const portMismatches = (scope: Scope): Mismatch[] =>
  (/^curl .{0,80}localhost:/m.test(scope.document.text) ? runsIn(scope) : runsWith(scope, PORT)).flatMap(
    (run) => mismatchOf(scope, run),
  );
