import { filler, longSection as section, splitWhole, TITLE, unsplit } from "../../repositories.fixture.ts";

const RULES = section("Rules", 17_000);
const TREE = `\`\`\`\n${"├── wicks/  # The wicks, by their width\n".repeat(130)}\`\`\`\n\n`;
const prose = (label, size) => `**${label}** — ${"brass and tin, ".repeat(size / 15)}in all.\n\n`;

const restOf = async (text, others) =>
  (await splitWhole({ "AGENTS.md": TITLE + text, ...others })).files["AGENTS.md"];

describe("no section is mangled", () => {
  test("numbered subsections go together", async () => {
    const parts = ["1. Wicks", "2. Error handling", "3. Shades", "4. Cords"].map((name) =>
      section(name, 1300, 3),
    );
    expect(await restOf(`## Architecture\n\n${parts.join("")}${RULES}`)).not.toContain("###");
  });

  test("a numbered subsection keeps a rule for every task", async () => {
    const rule = "Never commit secrets.\n\n";
    const parts = ["1. Flat", "2. Round", "3. Wide", "4. Thin"].map((name) => section(name, 1500, 3));
    parts[1] += rule;
    expect(await restOf(`## Wick engine\n\n${parts.join("")}${section("Rules", 15_500)}`)).toContain(rule);
  });

  test("a ban keeps the command that it speaks of", async () => {
    const reset = "To reset the store:\n\n```sh\n./wipe\n```\n\nNever run this against production.\n\n";
    expect(await restOf(`${section("Wicks", 5000)}They are dry.\n\n${reset}${RULES}`)).toContain(reset);
  });

  test.each([
    "**Count the lamps twice**\n\n",
    "**Ask the user before deleting any file**\n\nSome are old.\n\n",
  ])("%j stays among bold labels", async (rule) => {
    const parts = [..."abcdefghi"].map((name) => `**Wick ${name}**\n\n${filler(1, name, 600)}\n`);
    expect(await restOf(`## Wick engine\n\n${parts.join("")}${rule}${RULES}`)).toContain(rule);
  });

  test("the prose around a map stays", async () => {
    const note = "Paths start at the shop.\n\n";
    expect(await restOf(`## Source tree\n\n${note}The tree:\n\n${TREE}${RULES}`)).toContain(
      `## Source tree\n\n${note}Read `,
    );
  });

  test("a short rule under its own condition stays as it is", async () => {
    const step = "### After a change of wick\n\nAlways light it once.\n\n";
    expect(await restOf(section("Wicks", 5000) + step + RULES)).toContain(step);
  });

  test("a subsection with a rule that stays does not go along", async () => {
    const notes = `${section("Notes", 200, 3)}You MUST keep this list current.\n\n`;
    expect(await restOf(`## Project structure\n\n${TREE}${notes}${RULES}`)).toContain(notes);
  });

  test("a step for the section's own task goes with it", async () => {
    const step = "When adding wicks, trim them.\n\n";
    expect(await restOf(section("Adding wicks", 5000) + step + RULES)).not.toContain(step);
  });

  test("an architecture leaves its opening and its invariants", async () => {
    const kept = "Lantern sells lamps by post.\n\nEvery price goes through the till.\n\n";
    const rest = await restOf(`## Architecture\n\n${kept}${filler(1, "part", 6000)}\n${RULES}`);
    expect(rest).toContain(`## Architecture\n\n${kept}Read `);
  });
});

describe("nothing rides along unannounced", () => {
  test("rules under a map stay", async () => {
    const rules = "### UI Text Rules\n\nLabels are whole words.\n\n";
    expect(await restOf(`## Source tree\n\n${TREE}${rules}${RULES}`)).toContain(rules);
  });

  test("a note after the horizontal rule that ends a section stays", async () => {
    const others = ["Style", "Tone", "Naming"].map((name) => `${section(name, 100)}---\n\n`).join("");
    const note = "---\n\nOthers work here too.\n\n";
    expect(await restOf(others + section("Wicks", 5000) + note + section("Rules", 16_500))).toContain(note);
  });

  test("the horizontal rules between the parts of a map go with them", async () => {
    const part = (name) =>
      `### ${name}\n\n${`- \`src/${name}/wick.ts\` — a wick, by its width\n`.repeat(45)}\n---\n\n`;
    const rest = await restOf(`## Source tree\n\n${["shop", "till", "yard"].map(part).join("")}${RULES}`);
    expect(rest.match(/^---$/gm)).toHaveLength(1);
  });

  test("a map that explains its files is also for changing them", async () => {
    const entry = `- \`src/till.ts\` — ${"adds up the brass and the tin, ".repeat(5)}in all\n`;
    expect(await restOf(`## Key files\n\n${entry.repeat(30)}\n${RULES}`)).toContain(
      "where something lives, and before changing a file that it describes.",
    );
  });

  test("a map that is too long to stay takes the rules in its entries along", async () => {
    const entry = `- \`src/till.ts\` — ${"It adds up the brass and the tin. ".repeat(30)}Prices must be whole.\n`;
    expect(await restOf(`## File structure\n\n${entry.repeat(25)}\n${section("Rules", 5000)}`)).not.toContain(
      entry,
    );
  });

  test("a description under a map stays", async () => {
    const till = section("Till", 1200, 3);
    expect(await restOf(`## Source tree\n\n${TREE}${till}${section("Rules", 15_500)}`)).toContain(till);
  });

  test("warnings under a log stay, and the pointer names what else has left", async () => {
    const warning = "### Shop drift\n\nThe old till is still in use. Do not delete it.\n\n";
    const log = section("Current status", 4000) + section("Brass lamps", 1000, 3);
    expect(await restOf(log + warning + RULES)).toContain(
      `Among other things, it covers "Brass lamps".\n\n${warning}`,
    );
  });
});

describe("a reference still leads somewhere", () => {
  const wicks = section("Wicks", 2500) + section("Burn rates by width", 2500, 3);

  test("to a subsection that the pointer names, with no stub", async () => {
    const rest = await restOf(`See "Burn rates" below.\n\n${wicks}${RULES}`);
    expect(rest).toContain('Among other things, it covers "Burn rates by width".\n\n## Rules');
  });

  test("to one that it does not name, whose heading stays", async () => {
    const moved = section("Wicks", 2500) + section("Other notes in general", 2500, 3);
    const rest = await restOf(`See "Other notes" below.\n\n${moved}${RULES}`);
    expect(rest).toContain("### Other notes in general\n\nRead [");
  });

  test("to a bold label, in either direction", async () => {
    const moved = `${section("Wicks", 5000)}**Soot** is black, as "House style" below says.\n\n`;
    const { files } = await splitWhole({
      "AGENTS.md": `${TITLE}${moved}${RULES}**House style** is plain, but see "Soot" above.\n`,
    });
    expect(files["AGENTS.md"]).toContain('Among other things, it covers "Soot".');
    expect(files["docs/agents/wicks.md"]).toContain('where you will also find "House style"');
  });
});

test("a subsection moves in place of its parent where that is enough", async () => {
  const parts = section("Wicks", 5000, 3) + section("Shades", 4000, 3) + section("Cords", 4000, 3);
  const { changed } = await splitWhole({
    "AGENTS.md": `${TITLE}## Architecture\n\n${parts}${section("Rules", 9000)}`,
  });
  expect(changed).toEqual(["AGENTS.md", "docs/agents/wicks.md"]);
});

describe("a pointer says what its page holds", () => {
  const names = ["flat", "round", "braided"];
  const lines = (line) => names.map(line).join("");

  test.each([
    ["labelled paragraphs", lines((name) => prose(name, 30)), '"flat", "round" and "braided"'],
    ["labelled items", lines((name) => `1. **${name}:** cotton\n`), '"flat", "round" and "braided"'],
    [
      "a first column",
      `| Kind | Of |\n| - | - |\n${lines((name) => `| ${name} | cotton |\n`)}`,
      '"flat", "round" and "braided"',
    ],
  ])("from %s", async (_, text, covered) => {
    expect(await restOf(`${section("Wicks", 5000)}${text}\n${RULES}`)).toContain(`it covers ${covered}.`);
  });

  test.each([
    ["a folder for any code", ["src/lib/"]],
    ["a test file", ["src/lib/wicks.test.ts"]],
  ])("and does not name %s", async (_, paths) => {
    const text = `${section("Wicks", 5000)}It has ${paths.map((path) => `\`${path}\``).join(", ")}.\n\n`;
    const files = { "src/lib/a.ts": "", "src/lib/b.ts": "", "src/lib/wicks.test.ts": "" };
    expect(await restOf(text + RULES, files)).toContain("to do with wicks.\n");
  });
});

describe("standards", () => {
  const standards = (title) =>
    `${TITLE}${section(title, 4500)}${"Pass `lampId` along.\n".repeat(20)}\n${RULES}`;

  test("for one subject move", async () => {
    const { files } = await splitWhole({ "AGENTS.md": standards("Logging Standards") });
    expect(files["AGENTS.md"]).toContain("before adding or changing a log call or other output.");
  });

  test.each(["Coding Standards", "Project-Specific Rules"])("called %s stay", async (title) => {
    expect((await unsplit({ "AGENTS.md": standards(title) })).message).toContain("No good split");
  });
});
