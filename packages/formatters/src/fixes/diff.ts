import type { Change } from "@loadlint/core";
import type { StructuredPatchHunk } from "diff";
import { type Colors, colorsFor } from "../terminal/layout.ts";
import { printable, withoutControls } from "../terminal/printable.ts";

/** UTF-16 is known by its byte order mark or, without one, by the zero half of a first ASCII character. */
function encodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  // A UTF-8 byte order mark is part of the first line for git, and a UTF-16 one goes with its encoding.
  return new TextDecoder(encoding, { ignoreBOM: encoding === "utf-8" }).decode(bytes);
}

/** A name as git writes it: in quotation marks with octal escapes, unless it is plain. */
function gitName(name: string): string {
  if (printable(name) === name && !/["\\ ]/.test(name)) return name;
  const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, "0")}`;
  return `"${name.replace(/[^ -~]+|["\\]/g, (run) => Array.from(Buffer.from(run), octal).join(""))}"`;
}

function hunkLines(hunk: StructuredPatchHunk, colors: Colors): string[] {
  // An empty side is numbered by the line before it.
  const side = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  const paints: Record<string, (text: string) => string> = { "+": colors.green, "-": colors.red };
  // In colour the diff is for a person, who must see what is invisible. Without, it must stay a valid patch.
  const show = (line: string): string =>
    colors.isColorSupported
      ? (paints[line.charAt(0)] ?? String)(printable(line.replace(/\r$/, "").replaceAll("\t", "    ")))
      : withoutControls(line);
  return [
    colors.cyan(`@@ -${side(hunk.oldStart, hunk.oldLines)} +${side(hunk.newStart, hunk.newLines)} @@`),
    ...hunk.lines.map(show),
  ];
}

/** A unified diff. Without colour `git apply` takes it, unless a credential or control character was hidden. */
export async function formatDiff(
  changes: readonly Change[],
  options: { color: boolean; mask(text: string): string },
): Promise<string> {
  const { structuredPatch } = await import("diff");
  const colors = colorsFor(options.color);
  const lines = changes.flatMap(({ path, before, after }) => {
    const [old, next] = [options.mask(before ? decode(before) : ""), options.mask(after)];
    const { hunks } = structuredPatch(path, path, old, next, undefined, undefined, { context: 3 });
    const recoded = before && encodingOf(before) !== "utf-8";
    const remarks = recoded ? [colors.bold(`# ${printable(path)} is rewritten from UTF-16 to UTF-8`)] : [];
    if (hunks.length === 0) return recoded ? remarks : [`# ${printable(path)} changes in no visible way`];
    return [
      ...remarks,
      colors.bold(`--- ${before ? gitName(`a/${path}`) : "/dev/null"}`),
      colors.bold(`+++ ${gitName(`b/${path}`)}`),
      ...hunks.flatMap((hunk) => hunkLines(hunk, colors)),
    ];
  });
  return lines.map((line) => `${line}\n`).join("");
}
