import type { FileText } from "../../card/types.ts";

// Past these a page is slow to open on a phone.
export const MOST_CHARACTERS = 1_500_000;
export const MOST_LINES = 30_000;

function urgencyOf({ path, losses, notes }: FileText): number {
  if (losses.length > 0) return 0;
  if (!path.includes("/")) return 1;
  return notes.length > 0 ? 2 : 3;
}

/** The files whose text fits on the page, in their order. Those that lose text have first claim. */
export function shownFiles(texts: readonly FileText[]): FileText[] {
  const shown = new Set<FileText>();
  let [characters, lines] = [0, 0];
  for (const file of texts.toSorted((a, b) => urgencyOf(a) - urgencyOf(b))) {
    if (characters + file.text.length > MOST_CHARACTERS) continue;
    const lineCount = file.text.split(/\r\n?|\n/).length;
    if (lines + lineCount > MOST_LINES) continue;
    characters += file.text.length;
    lines += lineCount;
    shown.add(file);
  }
  return texts.filter((file) => shown.has(file));
}
