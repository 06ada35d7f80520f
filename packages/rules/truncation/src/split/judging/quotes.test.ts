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
    "the label of its paragraph",
    `**Oil.** ${STORY}Never shake a tin near an open flame.`,
    "- **Oil.** Never shake a tin near an open flame.",
  ],
  ["its subheading", "### Braids\n\nNever soak a wick.", "- Braids: Never soak a wick."],
  [
    "no subheading that is a clause",
    "### What to do when a braid frays\n\nNever soak a wick.",
    "- Never soak a wick.",
  ],
  ["an alert", "> [!WARNING]\n> Never soak\n> a wick.", "- Never soak a wick."],
  ["an item", "* Never soak a wick.\n* Wicks are cotton.", "- Never soak a wick."],
  [
    "a step of every commit, wherever it stands",
    "### Braids\n\nSteps:\n\n1. Count the wicks before you commit.",
    "- Count the wicks before you commit.",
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
  [
    "a sentence that goes on from another",
    `${STORY}Oil is kept in a tin. Never shake it near an open flame.`,
  ],
  ["an item that something introduces", "In winter:\n\n- Never soak a wick.\n- Wicks are cotton."],
  ["an item in a subsection", "### Braids\n\n- Never soak a wick."],
  ["a link whose definition leaves", "Never soak a [braid].\n\n[braid]: https://example.com/"],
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

test("so is a ban of daily work", async () => {
  expect(await quotedFrom("Never commit the folder of samples.", "Releases")).toBe(
    "- Never commit the folder of samples.",
  );
});

test("a pointer and its quotations do not move in a later split", async () => {
  const rules = ["flat", "round", "wide", "thin", "long"].map(
    (kind) => `Never soak a ${kind} wick in oil. ${STORY.slice(0, 86).repeat(2)}`,
  );
  const text = `${TITLE}${section("Wicks", 5000)}${rules.join("\n\n")}\n\n${section("Rules", 17_500)}`;
  const { files, changed, left } = await split({ "AGENTS.md": text });
  expect(left).toEqual(["truncation/near-cap AGENTS.md"]);
  expect(changed).toEqual(["AGENTS.md", "docs/agents/wicks.md"]);
  expect(files["AGENTS.md"].match(/^- Never soak/gm)).toHaveLength(5);
});
