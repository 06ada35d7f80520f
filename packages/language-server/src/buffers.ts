import { isUtf8 } from "node:buffer";
import type { Workspace } from "@loadlint/core";
import { RunFiles } from "@loadlint/core/engine";
import type { TextDocument } from "vscode-languageserver-textdocument";

/** An open document at one version, as it would be saved. */
export interface OpenFile {
  uri: string;
  version: number;
  /** Its real path from the root. */
  path: string;
  text: string;
  /** Nothing for a file that the editor would save in another encoding, so that it is judged as it is on disk. */
  bytes: Uint8Array | undefined;
}

const lastSeen = new WeakMap<TextDocument, Uint8Array>();

function readOpenFile(document: TextDocument, path: string, files: RunFiles): OpenFile {
  const { uri, version } = document;
  const text = document.getText();
  const saved = files.open(path);
  const open = { uri, version, path: files.realPath(path), text };
  if (saved && !isUtf8(saved.bytes)) return { ...open, bytes: undefined };
  // Most editors hide a byte order mark, and write it back on saving.
  const hidesMark = saved?.text.startsWith("\uFEFF") && !text.startsWith("\uFEFF");
  const encoded = new TextEncoder().encode(hidesMark ? `\uFEFF${text}` : text);
  const known = [saved?.bytes, lastSeen.get(document)].find(
    (bytes) => bytes && Buffer.compare(bytes, encoded) === 0,
  );
  lastSeen.set(document, known ?? encoded);
  return { ...open, bytes: known ?? encoded };
}

/** The open documents, given with their paths from the root. The one edited last comes last. */
export function readOpenFiles(documents: ReadonlyMap<TextDocument, string>, disk: Workspace): OpenFile[] {
  const files = new RunFiles(disk);
  return [...documents].map(([document, path]) => readOpenFile(document, path, files));
}
