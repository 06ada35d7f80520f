import type { Files, SourceFile, Span } from "@loadlint/core";
import { lineAt, textStart } from "@loadlint/rule-kit";
import { folderOf } from "./paths.ts";

export const SHARED_FILE = "AGENTS.md";
export const CLAUDE_FILE = "CLAUDE.md";

const AGENT_FOLDER = /(?:^|\/)\.(?:claude|codex|cursor|gemini|hermes)\/.*/;
const SAMPLE_FOLDER =
  /(?:^|\/)(?:_*(?:[\w.]{1,30}-)?(?:fixtures?|templates?|snapshots|test-?data|test_data)_*|(?:examples?|samples?)\/[^/]+)\//i;
const TRANSLATION_FOLDER =
  /(?:^|\/)(?:docs?|i18n|locales?|translations)\/(?:[a-z]{2}[-_][A-Za-z]{2,4}|ar|de|es|fr|id|it|ja|ko|nl|pl|pt|ru|th|tr|uk|vi|zh)\//;
const GENERATOR_FOLDER = /(?:^|\/)\.(?!github\/|claude\/|codex\/|cursor\/|gemini\/|hermes\/)[^/.][^/]*\//;
const MANIFESTS = new Set([
  "package.json",
  "deno.json",
  "pyproject.toml",
  "setup.py",
  "Cargo.toml",
  "go.mod",
  "pom.xml",
  "build.gradle",
  "build.gradle.kts",
  "Gemfile",
  "composer.json",
  "mix.exs",
  "pubspec.yaml",
  "Package.swift",
]);

/** The folder that a context file speaks for: `web` for both `web/CLAUDE.md` and `web/.claude/CLAUDE.md`. */
export const ownerOf = (path: string): string =>
  AGENT_FOLDER.test(path) ? path.replace(AGENT_FOLDER, "") || "." : folderOf(path);

/** A fixture, a template or a translation: it has the name of a context file, but instructs nobody here. */
export const isSample = (path: string): boolean => SAMPLE_FOLDER.test(path) || TRANSLATION_FOLDER.test(path);

/** Whether nobody expects an agent to load the file from where it is. */
export function isIncidental(path: string): boolean {
  const isManualPage = /\/(?:agents|claude)\.md$/.test(path);
  return isManualPage || isSample(path) || GENERATOR_FOLDER.test(path);
}

/** Whether a folder is a project of its own, in which people do start agents. */
export const isPackage = (files: Files, folder: string): boolean =>
  files.list(folder).some((name) => MANIFESTS.has(name));

/** Where a problem with the whole file is placed. */
export const firstLineOf = ({ path, text }: SourceFile): Span => ({
  path,
  range: lineAt(text, textStart(text)),
});
