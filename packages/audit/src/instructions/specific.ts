import type { Sentence } from "@loadlint/prose";

const FILE =
  /^[\w./-]*\w\.(?:[cm]?[jt]sx?|jsonc?|ya?ml|toml|mdc?|py|rs|go|rb|sh|lock|txt|ini|cfg|sql)$|^\.[a-z][\w.-]+$|^(?:Make|Docker)file$/;
const FOLDER = /^(?:\.{1,2}|~)\/\w|^[\w./-]+\/$|^(?:src|lib|docs|tests?|packages|apps|scripts|crates)\/\w/;
const SETTING = /^--[a-z]|^\$?[A-Z][A-Z\d]*_[A-Z\d_]+(?:=.*)?$/;
const FRAMEWORK = /^[A-Z][a-z]+\.js$/;
const COMMAND =
  /\b(?:(?:npm|pnpm|yarn|bun|cargo|uv|pip|poetry|dotnet|gradle|mvn) (?:run|test|install|build|add|sync|lint|fmt|check)|git (?:add|commit|push|pull|rebase|stash|reset|status|diff)|run (?:make|just|go) [a-z]+)\b/i;
const LONGEST_NAME = 200;

function isName(word: string): boolean {
  if (word.length > LONGEST_NAME) return false;
  const bare = word.replace(/[.:!?]+$/, "");
  return (FILE.test(bare) && !FRAMEWORK.test(bare)) || FOLDER.test(bare) || SETTING.test(bare);
}

/** Whether an instruction names a file, command or setting: in code, in plain words, or in the block that it introduces. */
export function isSpecific({ block, index, start, text }: Sentence): boolean {
  if (block.introducesCode && index === block.sentences.length - 1 && text.endsWith(":")) return true;
  if (block.code.some(([from]) => from >= start && from < start + text.length)) return true;
  return COMMAND.test(text) || text.split(/[\s,;()"]+/).some(isName);
}
