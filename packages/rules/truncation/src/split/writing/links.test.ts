import { filler, section, splitWhole, TITLE } from "../../repositories.fixture.ts";

describe("links", () => {
  const linked = (moving, staying = "") => ({
    "AGENTS.md": `${TITLE}## Reference\n\n${moving}\n\n${filler(100)}\n${section("Rules", 17_000)}${staying}`,
  });

  test.each([
    ["[a](src/a.ts)", "[a](../../src/a.ts)"],
    ['[a](./src/ "The source")', '[a](../../src/ "The source")'],
    ["[![a](a.png)](docs/b.md#c)", "[![a](../../a.png)](../b.md#c)"],
    [
      "[a](<my notes.md>) [b](my%20notes.md?plain=1)",
      "[a](<../../my notes.md>) [b](../../my%20notes.md?plain=1)",
    ],
    ["[a](../../issues/4.html)", "[a](../../../../issues/4.html)"],
    ["[a](#rules) [b](AGENTS.md#rules)", "[a](../../AGENTS.md#rules) [b](../../AGENTS.md#rules)"],
    ["[a](https://example.com/a.md) [b](/src/a.ts) [c](url) [d]({base}/a.md) `[e](a.md)`", undefined],
  ])("%s", async (before, after = before) => {
    expect((await splitWhole(linked(before))).files["docs/agents/reference.md"]).toContain(`\n${after}\n`);
  });

  test("anchors follow their headings, and are numbered again", async () => {
    const { files } = await splitWhole(
      linked(
        `${filler(80, "own")}\n### Setup\n\nSee [this](#setup).`,
        "### Setup\n\n[a](#setup) [b](#setup-1)\n",
      ),
    );
    expect(files["AGENTS.md"]).toContain("[a](docs/agents/reference.md#setup) [b](#setup)\n");
    expect(files["docs/agents/reference.md"]).toContain("See [this](#setup).");
  });

  test("each side gets the definitions that it needs", async () => {
    const { files } = await splitWhole(
      linked("[the guide]\n\n[spec]: spec.md", "[The spec][spec]\n\n[the guide]: guide.md\n"),
    );
    expect(files["AGENTS.md"]).toMatch(/\n\[spec\]: spec.md\n$/);
    expect(files["docs/agents/reference.md"]).toMatch(/\n\n\[the guide\]: ..\/..\/guide.md\n$/);
  });
});

test.each([
  ["README.md", "[Wicks](AGENTS.md#wicks)"],
  [".cursor/rules/a.mdc", "See [wicks](../../AGENTS.md#wicks)."],
  [".cursor/rules/b.mdc", "See [wicks](mdc:AGENTS.md#wicks)."],
  ["site/a.mdx", '<Card href="/AGENTS.md#wicks" />'],
  ["site/a.html", "<a href='https://example.com/shop/lantern/blob/main/AGENTS.md#wicks'>Wicks</a>"],
])("a heading that %s links to stays, and leads on", async (path, link) => {
  const moved = section("Reference", 2000) + section("Wicks", 1500, 3) + section("Shades", 1500, 3);
  const { files } = await splitWhole({ "AGENTS.md": TITLE + moved + section("Rules", 17_000), [path]: link });
  expect(files["AGENTS.md"]).toContain(
    "### Wicks\n\nRead [docs/agents/reference.md](docs/agents/reference.md#wicks) for the text of this section.\n\n## Rules",
  );
});

test("a definition is not added inside a code block that never closes", async () => {
  const moved = `## Reference\n\n[spec]: spec.md\n\n${filler(100)}\n`;
  const { files } = await splitWhole({
    "AGENTS.md": `${TITLE}${moved}${section("Rules", 17_000)}[The spec][spec]\n\n## Style\n\n~~~sh\nlamp\n`,
  });
  expect(files["AGENTS.md"]).toMatch(/\n\[spec\]: spec.md\n\n~~~sh\nlamp\n$/);
});
