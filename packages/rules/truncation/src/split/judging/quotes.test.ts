import { longSection as section, split, TITLE } from "../../repositories.fixture.ts";

const STORY = "Brass is bought by weight from the yard, which sends a cart on most days of the week. ".repeat(
  3,
);

/** What follows the pointer, once a section that ends in this text has moved whole. */
async function quotedFrom(text, title = "Wicks") {
  const before = { "AGENTS.md": `${TITLE}${section(title, 5000)}${text}\n\n${section("Rules", 16_000)}` };
  const { files, changed, left } = await split(before);
  expect(left).toEqual([]);
  expect(files[changed[1]]).toContain(text.replace(/^#/, ""));
  return /keep in mind:\n\n([^]*)\n\n## Rules/.exec(files["AGENTS.md"])?.[1];
}

test.each([
  [
    "a short paragraph, whole",
    "Wicks are cotton. Never soak a wick.",
    "- Wicks are cotton. Never soak a wick.",
  ],
  [
    "one sentence of a long one",
    `${STORY}Never soak a wick in the **oil** of\n\`lamp\`. ${STORY}`,
    "- Never soak a wick in the **oil** of `lamp`.",
  ],
  [
    "the sentence that it goes on from",
    `${STORY}Oil is kept in a tin. Never shake it near an open flame.`,
    "- Oil is kept in a tin. Never shake it near an open flame.",
  ],
  [
    "the label of its paragraph",
    `**Oil.** ${STORY}Never shake a tin near an open flame.`,
    "- **Oil.** Never shake a tin near an open flame.",
  ],
  [
    "the stem of its list",
    "In winter:\n\n- Never soak a wick.\n- Wicks are cotton.",
    "- In winter: Never soak a wick.",
  ],
  [
    "its subheading",
    "### Braids\n\nNever soak a wick.\n\nDo not cut a braid.",
    "- Braids:\n  - Never soak a wick.\n  - Do not cut a braid.",
  ],
  [
    "a rule that is stated as a fact",
    "Every price goes through the till.",
    "- Every price goes through the till.",
  ],
  [
    "a step for another kind of change",
    "When adding a column, write a migration.",
    "- When adding a column, write a migration.",
  ],
])("a rule that leaves is quoted beside the pointer: %s", async (_, text, quoted) => {
  expect(await quotedFrom(text)).toBe(quoted);
});

test.each([
  ["a description", "The burner never smokes."],
  ["one step of several", "Lighting:\n\n1. Trim the wick.\n2. Never use a torch."],
  ["the entry for a name", "Kinds:\n\n- `flat` — old; do not order more."],
  ["words that point at their neighbours", "Never use the wicks above."],
  ["words that need the code after them", "Always light it with:\n\n```sh\nlight\n```"],
])("%s is not quoted", async (_, text) => {
  expect(await quotedFrom(text)).toBeUndefined();
});

test("under the heading of a task, only what holds on any task is", async () => {
  const text = "Never soak a wick.\n\nNever commit the supplier's credentials.";
  expect(await quotedFrom(text, "Adding a wick")).toBe("- Never commit the supplier's credentials.");
});
