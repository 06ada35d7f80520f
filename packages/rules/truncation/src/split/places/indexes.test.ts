import { longSection as section, split, splitWhole, TITLE } from "../../repositories.fixture.ts";

const NAMES = ["shades", "cords", "plugs"];
const PAGES = Object.fromEntries(NAMES.map((name) => [`docs/agents/${name}.md`, "Notes.\n"]));
const TEXT = section("Releases", 5000) + section("Rules", 17_000);
const SUMMARY = "Releases, to read before preparing or publishing a release";
const lines = (line) => NAMES.map((name) => `${line(name)}\n`).join("");

test.each([
  [
    "table",
    `| Topic | Page |\n| - | - |\n${lines((name) => `| ${name} | \`docs/agents/${name}.md\` |`)}`,
    `| ${SUMMARY} | [docs/agents/releases.md](docs/agents/releases.md) |`,
  ],
  [
    "list",
    lines((name) => `* [${name}](docs/agents/${name}.md)`),
    `* [docs/agents/releases.md](docs/agents/releases.md) — ${SUMMARY}`,
  ],
])("a new page joins the file's %s of its siblings, in a copy too", async (_, index, entry) => {
  const text = `${TITLE}${index}\n${TEXT}`.replaceAll("\n", "\r\n");
  const { files } = await split({
    "AGENTS.md": text,
    "CLAUDE.md": text.replace("Lantern", "Shop"),
    ...PAGES,
  });
  for (const name of ["AGENTS.md", "CLAUDE.md"])
    expect(files[name]).toContain(`${index}${entry}\n\n## Releases`.replaceAll("\n", "\r\n"));
});

test("it joins the index of its folder", async () => {
  const index = lines((name) => `- [${name}](${name}.md)`);
  const { files } = await splitWhole({
    "AGENTS.md": TITLE + TEXT,
    "docs/agents/README.md": `${index}\nMore.\n`,
    ...PAGES,
  });
  expect(files["docs/agents/README.md"]).toBe(
    `${index}- [docs/agents/releases.md](releases.md) — ${SUMMARY}\n\nMore.\n`,
  );
});

describe("the index of the tree above", () => {
  const index = lines((name) => `- [${name}](${name}.md)`);
  const splitWith = (text) =>
    splitWhole({
      "AGENTS.md": TITLE + TEXT,
      "docs/README.md": text,
      ...Object.fromEntries(NAMES.map((name) => [`docs/${name}.md`, "Notes.\n"])),
    });

  test("gets a section for it", async () => {
    expect((await splitWith(index)).files["docs/README.md"]).toBe(
      `${index}\n## Reference for coding agents\n\n- [docs/agents/releases.md](agents/releases.md) — ${SUMMARY}\n`,
    );
  });

  test.each([
    ["lists no pages", "# Docs\n"],
    ["is generated", `<!-- Generated from pages.yaml. Do not edit. -->\n\n${index}`],
    ["has a list that a tool writes", `<!-- toc -->\n\n${index}\n<!-- tocstop -->\n`],
    ["ends in open code", `${index}\n~~~\n`],
  ])("is left alone if it %s", async (_, text) => {
    expect((await splitWith(text)).changed).not.toContain("docs/README.md");
  });
});
