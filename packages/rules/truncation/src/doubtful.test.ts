import { createLinter, overlay } from "loadlint";
import { expect, it } from "vitest";
import { filler } from "./repositories.fixture.ts";

async function reports(name, files, preset) {
  const linter = createLinter({ extends: [preset], agents: { hermes: false } });
  const { problems } = await linter.lint(overlay(null, files));
  return problems.some(({ rule }) => rule === `truncation/${name}`);
}

const bytes = (size) => filler(size / 1000, "lamp", 1000);
const chain = (folder, opening = "") => ({
  "AGENTS.md": opening + bytes(20_000),
  [`${folder}/AGENTS.md`]: filler(15, "route", 1000),
});
const POINTER = { "CLAUDE.md": "@AGENTS.md\n" };
const monorepo = (size) => ({
  "AGENTS.md": `# Lantern\n\n## Style\n\n${bytes(34_000 - size)}\n## packages/web\n\n${bytes(size)}`,
  "packages/web/package.json": "{}",
  "packages/api/package.json": "{}",
});

it.each([
  ["cut-in-subfolder", true, chain("api")],
  ["cut-in-subfolder", true, { ...chain("api"), ".codex/config.toml": "" }],
  ["cut-in-subfolder", true, { ...chain("api"), ...POINTER, "api/.codex/config.toml": "" }],
  ["cut-in-subfolder", false, { ...chain("api"), ...POINTER }],
  ["cut-in-subfolder", false, chain("docs")],
  ["cut-in-subfolder", false, chain("api", "For routes, read api/AGENTS.md.\n")],
  ["near-cap", true, { "AGENTS.md": bytes(31_000) }],
  ["near-cap", true, { "AGENTS.md": bytes(31_000), ...POINTER, ".codex/config.toml": "" }],
  ["near-cap", false, { "AGENTS.md": bytes(31_000), ...POINTER }],
  ["dropped-text", true, { "AGENTS.md": bytes(34_000), ...POINTER }],
  ["unsplit-monorepo", true, monorepo(12_000)],
  ["unsplit-monorepo", false, monorepo(1_000)],
])("%s is in strict, and in recommended: %s (%#)", async (name, isRecommended, files) => {
  expect(await reports(name, files, "strict")).toBe(true);
  expect(await reports(name, files, "recommended")).toBe(isRecommended);
});
