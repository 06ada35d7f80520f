import type { Agents, SourceFile } from "@loadlint/core";
import { headingLines } from "@loadlint/kit";
import { contentLines, isMarkup, linesOnlyIn } from "../../copies.ts";
import { agentNamesOf, SHARED_FILE } from "../../names.ts";
import { toolBlocks } from "../../tool-blocks.ts";
import { agentSections, outside } from "./differences.ts";

const SENDS_READER = /\b(?:read|see|refer|consult|follow|source of truth|canonical)\b|参[见見照考]/i;

/** Whether a line of the copy's own sends its reader to the original, so that what it lacks is not lost. */
const defers = (agents: Agents, copy: SourceFile, original: SourceFile): boolean =>
  linesOnlyIn(agents, copy, original).some(({ range }) => {
    const line = copy.text.slice(...range);
    return line.includes(SHARED_FILE) && !line.includes(`/${SHARED_FILE}`) && SENDS_READER.test(line);
  });

/** Whether the two are alike only because tools have written the same blocks into each. */
function sharesOnlyToolBlocks(agents: Agents, copy: SourceFile, original: SourceFile): boolean {
  const blocks = toolBlocks(copy.text);
  const written = outside(blocks, contentLines(agents, copy)).filter((line) => !isMarkup(line));
  const own = outside(blocks, linesOnlyIn(agents, copy, original)).filter((line) => !isMarkup(line));
  return blocks.length > 0 && (written.length === 0 || own.length * 2 > written.length);
}

/** Whether the shared file has been made over for one agent. A name that is merely swapped for another does not count. */
function isWrittenForOneAgent(agents: Agents, original: SourceFile, copy: SourceFile): boolean {
  const [title] = headingLines(original.text);
  const own = linesOnlyIn(agents, original, copy);
  const hasOwnSection = (file: SourceFile, lines: typeof own) =>
    outside(agentSections(agents, file), lines).length < lines.length;
  if (!hasOwnSection(original, own)) return false;
  return (
    agentNamesOf(agents).namedIn(title?.title ?? "").length > 0 ||
    hasOwnSection(copy, linesOnlyIn(agents, copy, original))
  );
}

/** Whether the team keeps two files that have much in common, and does not mean them to be the same. */
export const isMeantToDiffer = (agents: Agents, copy: SourceFile, original: SourceFile): boolean =>
  defers(agents, copy, original) ||
  sharesOnlyToolBlocks(agents, copy, original) ||
  isWrittenForOneAgent(agents, original, copy);
