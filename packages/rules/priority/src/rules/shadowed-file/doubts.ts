import type { SourceFile } from "@loadlint/core";
import { memoize } from "@loadlint/kit";
import { isSharedFile, SHARED_FILE } from "../../names.ts";
import type { Repository } from "../../places.ts";
import { isAtRoot } from "../../sightings.ts";
import type { Shadow } from "./shadows.ts";

const NESTED_FILE = /(?<![\w./-])\.?\/?(?!node_modules)\w[\w./-]{0,200}\/AGENTS\.md/;
const ONLY_A_BLOCK = /^\s*<!-- ?BEGIN:([\w-]+) ?-->[^]*<!-- ?END:\1 ?-->\s*$/;

const pointsToNestedFile = memoize(({ text }: SourceFile) => NESTED_FILE.test(text));

/** A team whose root instructions point to its nested files has chosen that way to them. */
export function isLeftToPointers({ files }: Repository, winner: SourceFile): boolean {
  const shared = winner.text.includes(SHARED_FILE) && files.open(SHARED_FILE);
  return pointsToNestedFile(winner) || (!!shared && pointsToNestedFile(shared));
}

/** Whether a nested file is another agent's own, and is missed only by one that is started in its folder. */
export const isForAnotherAgent = ({ loser, winner, sightings }: Shadow): boolean =>
  !isSharedFile(loser) &&
  winner.via === SHARED_FILE &&
  /^[^.].*\//.test(loser.via) &&
  !sightings.some(({ snapshot }) => isAtRoot(snapshot));

/** Whether a framework wrote all of a file, between its marks. */
export const isToolsBlock = ({ text }: SourceFile): boolean => ONLY_A_BLOCK.test(text);
