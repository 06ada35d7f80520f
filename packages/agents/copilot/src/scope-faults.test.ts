import { scopeIn, withFrontMatter } from "../../shared/load.fixture.ts";
import { meta } from "./meta.ts";

const scope = (text, product) => scopeIn(meta, ".github/instructions/a.instructions.md", text, { product });

it.each([
  ['globs: "*.py"', "unknown-key", "always", "Copilot CLI", 'applyTo: "*.py"'],
  ['  name: A\n  globs: "*.py"', "unknown-key", "always", "Copilot CLI", '  name: A\n  applyTo: "*.py"'],
  ['applyto: "**"', "unknown-key", "hand", "Copilot in VS Code", 'applyTo: "**"'],
  ['paths: "*.py"', "unknown-key", "hand", "Copilot in VS Code", 'applyTo: "*.py"'],
  ['applyTo: "*.a", "*.b"', "bad-pattern", "never", "Copilot CLI", 'applyTo: "*.a,*.b"'],
  ["applyTo: [**/*.py]", "bad-pattern", "never", "Copilot CLI", 'applyTo: "**/*.py"'],
  ["applyTo:\n  - **/*.a\n  - b/**", "bad-pattern", "always", "Copilot CLI", 'applyTo: "**/*.a,b/**"'],
  ['applyTo: "*.a; *.b"', "bad-pattern", "never", undefined, 'applyTo: "*.a,*.b"'],
  ["applyTo: /src/, lib/**", "bad-pattern", "partly", undefined, "applyTo: src/**, lib/**"],
  ["applyTo: 'src\\api\\*.ts'", "bad-pattern", "never", undefined, "applyTo: 'src/api/*.ts'"],
  ["applyTo: 'src/\\*\\*/\\*.ts'", "bad-pattern", "never", undefined, "applyTo: 'src/**/*.ts'"],
])("mends %j", async (written, code, effect, product, mended) => {
  for (const saved of [(text) => text, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    const { faults } = await scope(saved(withFrontMatter(written)));
    expect(faults).toMatchObject([{ code, effect, fixed: saved(withFrontMatter(mended)) }]);
    expect(faults[0].product).toBe(product);
    expect((await scope(faults[0].fixed)).faults).toEqual([]);
  }
});

it.each([
  ["# SQL\n", "missing-key", "# SQL"],
  [withFrontMatter("name: SQL"), "missing-key", "---"],
  [`\n${withFrontMatter("applyTo: a/**")}`, "unread-front-matter", "---"],
  ["---\napplyTo: a/**\n\nBody.\n", "unread-front-matter", "---"],
  [withFrontMatter('applyTo: "**/*.ts,!src/**"'), "negation", "!src/**"],
  [`# SQL\n\n${withFrontMatter("name: SQL\napplyTo: a/**")}`, "unread-front-matter", "---"],
])("marks %j", async (text, code, marked) => {
  expect((await scope(text)).faults).toMatchObject([{ code, marked }]);
});

it.each([
  [withFrontMatter("applyTo: **/*.{a,b} # unquoted")],
  [withFrontMatter("    name: SQL\n    applyTo:\n      - a/**")],
  [withFrontMatter('applyTo: ["a/**", "app/\\\\[id\\\\]/*"]')],
  [withFrontMatter('description: Note: a colon\napplyTo: "**"')],
  [withFrontMatter("description: SQL style")],
  ["# SQL\n", "cli"],
  [withFrontMatter('paths: "*.py"'), "cli"],
])("finds no fault in %j", async (text, product) => {
  expect((await scope(text, product)).faults).toEqual([]);
});

it("counts a match in any product until the team names one", async () => {
  const matches = async (product) =>
    (await scope(withFrontMatter("applyTo: api/**"), product)).patterns[0].matches("src/api/x.ts");
  expect([await matches(), await matches("vscode"), await matches("cli")]).toEqual([true, true, false]);
});

it("does not judge a pattern that is too long to match", async () => {
  expect(await scope(withFrontMatter(`applyTo: ${"{".repeat(1_001)}`))).toBeUndefined();
});

it("leaves Claude's rules alone", async () => {
  expect(await scopeIn(meta, ".claude/rules/a.md", "# SQL\n", {})).toBeUndefined();
});

it("takes an absurd indent for no key", async () => {
  const { faults } = await scope(withFrontMatter(`${" ".repeat(40_000)}description: SQL`));
  expect(faults).toMatchObject([{ code: "missing-key" }]);
});
