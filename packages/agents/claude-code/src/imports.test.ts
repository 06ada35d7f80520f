import { expect, it } from "vitest";
import { loaderOf, named } from "../../shared/load.fixture.ts";
import plugin from "./index.ts";

const load = loaderOf(plugin);

const importing = (text, ...paths) => load({ "CLAUDE.md": text, ...named(...paths) });

it.each([
  "@k.md",
  "\uFEFF@k.md\r\n",
  "# Read @k.md",
  "- one\n  - @./k.md",
  "> one\n>@k.md",
  "| a |\n| - |\n| @k.md |",
  "**@k.md**",
  "[@k.md](https://example.org)",
  "(see @k.md).",
  "@k.md#part, then",
  "@k.md?!",
  "<!-- note --> @k.md",
  "@/repo/k.md",
])("imports from %j", async (text) => {
  expect((await importing(text, "k.md")).startup).toEqual(["CLAUDE.md", "k.md"]);
});

it.each([
  "`see @k.md`",
  "```\n@k.md\n```",
  "~~~\n@k.md\n~~~",
  "a\n\n    @k.md",
  "a <!-- @k.md -->",
  "<!-- open\n\n@k.md",
  "---\nsee: @k.md\n---\na",
  "(@k.md)",
  "me@k.md",
  "\\@k.md",
  '@"k.md"',
  "@ék.md",
])("sees no import in %j", async (text) => {
  expect(await importing(text, "k.md", "ék.md")).toMatchObject({ startup: ["CLAUDE.md"], imports: [] });
});

it.each(['@k.md"', "@k.md's", "@k.md。"])("reads %j as another name", async (text) => {
  expect((await importing(text, "k.md")).imports).toMatchObject([
    { specifier: text.slice(1), status: "missing" },
  ]);
});

it("takes an escaped space, a digit and an underscore", async () => {
  const paths = ["my notes.md", "1.md", "_a.md"];
  expect((await importing("@my\\ notes.md @1.md @_a.md", ...paths)).startup).toEqual(["CLAUDE.md", ...paths]);
});

it("filters by extension, and skips a folder", async () => {
  const loaded = ["NOTICE", ".toolrc", "a.MD", "a.toml"];
  const refused = ["a.mdc", "a.mdx", "a.markdown", "a.jsonc", "a.png"];
  const text = [...loaded, ...refused, "dir"].map((path) => `@${path}`).join("\n");
  const { startup, imports } = await importing(text, ...loaded, ...refused, "dir/a.md");
  expect(startup).toEqual(["CLAUDE.md", ...loaded]);
  expect(imports.filter(({ status }) => status === "refused")).toHaveLength(6);
});

it("sends imports after the importer, depth first and once each", async () => {
  const { text, imports } = await load({
    "CLAUDE.md": "@d/a.md @b.md end",
    "d/a.md": "@../b.md",
    "b.md": "@CLAUDE.md",
  });
  expect(text).toBe(
    "Contents of /repo/CLAUDE.md:\n\n@d/a.md @b.md end\n\nContents of /repo/d/a.md:\n\n@../b.md\n\nContents of /repo/b.md:\n\n@CLAUDE.md",
  );
  expect(imports.map(({ status }) => status)).toEqual(["loaded", "loaded", "repeated", "repeated"]);
});

it("stops after four hops", async () => {
  const hops = Object.fromEntries([1, 2, 3, 4, 5].map((hop) => [`${hop}.md`, `@${hop + 1}.md`]));
  const { startup, imports } = await load({ "CLAUDE.md": "@1.md", ...hops });
  expect(startup.at(-1)).toBe("4.md");
  expect(imports.at(-1)).toMatchObject({ path: "5.md", status: "refused" });
});

it("resolves from the real file behind a link", async () => {
  const files = { "CLAUDE.md": { link: "d/main.md" }, "d/main.md": "@k.md", ...named("k.md", "d/k.md") };
  expect((await load(files)).startup).toEqual(["CLAUDE.md", "d/k.md"]);
});

it("needs approval for an import outside the start folder", async () => {
  const files = { "CLAUDE.md": "@AGENTS.md @a/k.md", ...named("AGENTS.md", "a/k.md") };
  const { startup, imports, notes } = await load(files, { cwd: "a" });
  expect(startup).toEqual(["CLAUDE.md", "a/k.md"]);
  expect(imports[0].status).toBe("needs-approval");
  expect(notes).toContain("asks for approval");

  const state = JSON.stringify({ projects: { "/work/repo": { hasClaudeMdExternalIncludesApproved: true } } });
  for (const approval of [{ options: { externalImports: true } }, { home: { ".claude.json": state } }]) {
    expect((await load(files, { cwd: "a", ...approval })).startup).toContain("AGENTS.md");
  }
});

it("lets the user's file import from home, but not the repository's", async () => {
  const home = { ".claude/CLAUDE.md": "@~/mine.md", ...named("mine.md", "private.md") };
  const { startup, imports } = await load({ "CLAUDE.md": "@~/private.md @.git/config" }, { home });
  expect(startup).toEqual(["~/.claude/CLAUDE.md", "~/mine.md", "CLAUDE.md"]);
  expect(imports.map(({ status }) => status)).toEqual(["loaded", "withheld", "withheld"]);
});

it("names its limit on the imports of one file", async () => {
  const { imports, notes } = await importing("@gone.md\n".repeat(5001));
  expect(imports).toHaveLength(5000);
  expect(notes).toContain("limit of 5,000 imports");
});
