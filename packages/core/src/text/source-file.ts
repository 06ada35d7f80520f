import { cached } from "./cache.ts";
import type { SourceFile } from "./types.ts";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

// Keyed by the bytes, so that every run that is handed the same array gets the same objects back.
const known = new WeakMap<Uint8Array, Map<string, SourceFile>>();

export function sourceFile(bytes: Uint8Array, path: string, via: string): SourceFile {
  const names = cached(known, bytes, () => new Map());
  return cached(names, via === path ? path : `${path}\0${via}`, () => {
    if (via !== path) return { ...sourceFile(bytes, path, path), via };
    const text = decoder.decode(bytes);
    return { path, via, text, bytes, validUtf8: !text.includes("\uFFFD") || isUtf8(bytes) };
  });
}
