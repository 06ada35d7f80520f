import { overlay } from "loadlint";
import {
  HERMES_ONLY,
  problemsIn,
  longSection as section,
  split,
  splitWhole,
  TITLE,
  unsplit,
  withOptions,
} from "../../repositories.fixture.ts";

/** Where the size of a file is not the point, a small cap saves parsing. */
const SMALL_CAP = { agents: { hermes: { maxChars: 3000 } } };
const small = (title) => TITLE + section(title, 1500) + section("Rules", 2000);

const PACKAGES = { "packages/web/package.json": "{}", "packages/api/package.json": "{}" };

describe("the folder for pages", () => {
  const files = { "AGENTS.md": TITLE + section("Wicks", 5000) + section("Rules", 17_000) };

  test.each([
    ["agent_docs/wicks.md", { "agent_docs/shades.md": "Shades.\n" }],
    [
      ".claude/docs/wicks.md",
      { ".claude/docs/shades.md": "Shades.\n", "CLAUDE.md": "Read `.claude/docs/shades.md`.\n" },
    ],
    ["docs/agents/wicks.md", { ".claude/agents/reviewer.md": "Review.\n", "docs/shades.md": "Shades.\n" }],
    [
      ".claude/dev-docs/wicks.md",
      { ".claude/dev-docs/shades.md": "Shades.\n", "CLAUDE.md": "Read `.claude/dev-docs/shades.md`.\n" },
    ],
    [".agents/docs/wicks.md", { ".agents/log.md": "Log.\n", "CLAUDE.md": "Guidance goes in `.agents/`.\n" }],
    [
      "docs/agents/wicks.md",
      { ".agents/skills/a/SKILL.md": "A.\n", "CLAUDE.md": "Try `.agents/skills/a`.\n" },
    ],
    ["docs/dev/wicks.md", { "docs/dev/shades.md": "Shades.\n", "CLAUDE.md": "Read `docs/dev/shades.md`.\n" }],
    ["agents/wicks.md", { "agents/README.md": "Pages.\n", "CLAUDE.md": "Start at `agents/README.md`.\n" }],
    ["doc/agents/wicks.md", { "doc/shades.md": "Shades.\n" }],
    ["docs/agents/wicks.md", { "docs/index.md": "# Contents\n" }],
    ["agent-docs/wicks.md", { "docs/index.md": "---\nlayout: home\n---\n" }],
    ["dev-docs/wicks.md", { "dev-docs/testing.md": "Tests.\n" }],
    ["agent-docs/wicks.md", { "mkdocs.yml": "site_name: Lantern\n" }],
    ["agent-docs/wicks.md", { "docs/conf.py": "", "docs/agents/intro.md": "Our product's agents.\n" }],
    ["agent-docs/wicks.md", { "docs/.vitepress/config.ts": "" }],
    ["agent-docs/wicks.md", { "website/docusaurus.config.js": "", "docs/intro.md": "Lamps.\n" }],
    ["docs/agents/wicks.md", { "agents-docs/package.json": "{}", "agents-docs/intro.md": "Our product.\n" }],
    [".agents/docs/wicks.md", { "_config.yml": "title: Lantern\n" }],
    ["docs/agents/about-wicks.md", { ".gitignore": "wick*\n" }],
  ])("is that of %s, given %j", async (page, others) => {
    expect((await splitWhole({ "AGENTS.md": small("Wicks"), ...others }, SMALL_CAP)).changed).toContain(page);
  });

  test("is the one that the option names", async () => {
    expect((await splitWhole(files, withOptions({ directory: "./notes/" }))).changed).toEqual([
      "AGENTS.md",
      "notes/wicks.md",
    ]);
  });

  test("is never replaced by another if the option names one that git ignores", async () => {
    const problem = await unsplit(
      { ...files, ".gitignore": "notes/\n" },
      withOptions({ directory: "notes" }),
    );
    expect(problem.message).toContain("No page can be added to notes");
  });

  test.each(["../notes", "/tmp/notes", "a/../../b", ".git/notes"])("cannot be %s", async (directory) => {
    await expect(problemsIn(files, withOptions({ directory }))).rejects.toThrow(
      "must be a folder of the repository",
    );
  });

  test("lies outside the source of a package", async () => {
    const nested = {
      "web/package.json": "{}",
      "web/src/pages/AGENTS.md": section("Wicks", 20_000) + section("Rules", 13_000),
    };
    expect((await splitWhole(nested)).changed).toContain("web/docs/agents/pages-wicks.md");
  });
});

describe("new files", () => {
  const withTopic = (title) => TITLE + section(title, 5000) + section("Rules", 17_000);

  test("overwrite nothing, in any letter case", async () => {
    const mine = { "docs/agents/Wicks.md": "Mine.\n", "docs/agents/wicks-notes.md": "Mine too.\n" };
    const { changed } = await splitWhole({ "AGENTS.md": small("Wicks"), ...mine }, SMALL_CAP);
    expect(changed).toEqual(["AGENTS.md", "docs/agents/about-wicks.md"]);
  });

  test.each([
    ["Aux", "aux-notes"],
    ["🚀 3. What's new (and why)", "whats-new"],
    ["../../Up lamps", "up-lamps"],
    ["Café lamps", "cafe-lamps"],
  ])("a section called %s goes to %s.md", async (title, name) => {
    expect((await splitWhole({ "AGENTS.md": small(title) }, SMALL_CAP)).changed).toContain(
      `docs/agents/${name}.md`,
    );
  });

  test("go elsewhere if docs is a file, or if git ignores it", async () => {
    const files = { "AGENTS.md": withTopic("Wicks") };
    expect((await splitWhole({ ...files, docs: "A script.\n" })).changed).toContain("agent-docs/wicks.md");
    const inner = overlay(null, { ...files, "docs/index.html": "" });
    const inventory = { paths: ["AGENTS.md"], ignored: ["docs/"] };
    const ignoring = { list: (path) => inner.list(path), read: (path) => inner.read(path), inventory };
    expect((await split(files, {}, ignoring)).changed).toContain("agent-docs/wicks.md");
  });

  test("avoid a folder that git would ignore once it exists", async () => {
    const files = { "AGENTS.md": withTopic("Wicks") };
    expect((await splitWhole({ ...files, ".gitignore": "docs/\n" })).changed).toContain(
      "agent-docs/wicks.md",
    );
    expect((await split({ ...files, ".gitignore": "*.md\n!AGENTS.md\n" })).changed).toEqual([]);
  });

  test("are only suggested for a manual page", async () => {
    const files = { "docs/agents.md": section("Roles", 20_000) + section("Tools", 14_000) };
    const [problem] = await problemsIn(files, { agents: HERMES_ONLY });
    expect(problem.fixes.map(({ safety }) => safety)).toEqual(["suggestion"]);
    expect((await split(files)).changed).toEqual([]);
  });

  test("of a file in docs share the root's folder", async () => {
    const { changed } = await splitWhole(
      {
        "CLAUDE.md": withTopic("Wicks"),
        "docs/CLAUDE.md": withTopic("Wicks").replaceAll("- wicks", "- prose"),
      },
      { agents: { hermes: true } },
    );
    expect(changed).toEqual([
      "CLAUDE.md",
      "docs/CLAUDE.md",
      "docs/agents/wicks-notes.md",
      "docs/agents/wicks.md",
    ]);
  });

  test("lie beside the folder of an agent, and beside a link to the file", async () => {
    const { files } = await splitWhole({ ".cursor/rules/all.mdc": withTopic("Wicks") });
    expect(files[".cursor/rules/all.mdc"]).toContain("[docs/agents/wicks.md](../../docs/agents/wicks.md)");
    const linked = await splitWhole({
      "AGENTS.md": { link: "meta/rules.md" },
      "meta/rules.md": withTopic("Wicks"),
    });
    expect(linked.changed).toEqual(["docs/agents/wicks.md", "meta/rules.md"]);
  });

  test("serve a copy of the file too, which stays a copy", async () => {
    const text = withTopic("Wicks");
    const same = await split({ "AGENTS.md": text, "CLAUDE.md": text });
    expect(same.left).toEqual([]);
    expect(same.files["CLAUDE.md"]).toBe(same.files["AGENTS.md"]);
    const retitled = (each) => each.replace("# Lantern", "# For Claude").replaceAll("\n", "\r\n");
    const { files, left } = await split({ "AGENTS.md": text, "CLAUDE.md": retitled(text) });
    expect(left).toEqual([]);
    expect(files["CLAUDE.md"]).toBe(retitled(files["AGENTS.md"]));
  });

  test("serve a copy that lacks one of the moved sections", async () => {
    const [shared, own, rules] = [
      section("Examples", 3000),
      section("Appendix", 3500),
      section("Rules", 17_000),
    ];
    const { files, left } = await split({
      ".hermes.md": TITLE + shared + own + rules,
      "CLAUDE.md": TITLE + shared + rules,
    });
    expect(left).toEqual([]);
    expect(files["CLAUDE.md"]).toContain("docs/agents/examples.md");
    expect(files["CLAUDE.md"]).not.toContain("Appendix");
  });
});

describe("sections about one folder", () => {
  const monorepo = TITLE + section("packages/web", 11_000) + section("API", 11_000) + section("Style", 2000);

  test("go to that folder's context file, after what it holds", async () => {
    const { files, changed } = await splitWhole({
      "AGENTS.md": monorepo,
      "packages/api/AGENTS.md": "# API notes\r\n\r\nMine.",
      ...PACKAGES,
    });
    expect(changed).toEqual(["AGENTS.md", "packages/api/AGENTS.md", "packages/web/AGENTS.md"]);
    expect(files["packages/web/AGENTS.md"]).toBe(section("packages/web", 11_000, 1).slice(0, -1));
    expect(files["packages/api/AGENTS.md"]).toMatch(
      /^# API notes\r\n\r\nMine.\r\n\r\n## API\r\n\r\n- api 0 /,
    );
    expect(files["AGENTS.md"]).toContain(
      "Read [packages/web/AGENTS.md](packages/web/AGENTS.md) before working in `packages/web/`.",
    );
  });

  test("join a CLAUDE.md that a new AGENTS.md would hide", async () => {
    const { changed } = await splitWhole({
      "AGENTS.md": monorepo,
      "packages/web/CLAUDE.md": "Mine.\n",
      ...PACKAGES,
    });
    expect(changed).toContain("packages/web/CLAUDE.md");
    expect(changed).not.toContain("packages/web/AGENTS.md");
  });

  test("get an import beside them where Claude Code would not read them", async () => {
    const { files } = await splitWhole({
      "AGENTS.md": monorepo,
      "CLAUDE.md": { link: "AGENTS.md" },
      ...PACKAGES,
    });
    expect(files["packages/web/CLAUDE.md"]).toBe("@AGENTS.md\n");
  });

  test("keep the name of the file that they leave", async () => {
    expect((await splitWhole({ "CLAUDE.md": monorepo, ...PACKAGES })).changed.join()).toMatch(
      /^CLAUDE.md,packages\/\w+\/CLAUDE.md$/,
    );
  });

  test.each([3000, 12_000])(
    "still fit the cap that they share with the root: %i characters",
    async (size) => {
      const text =
        TITLE + section("Rules", 17_000 - size) + section("Wicks", 3500) + section("packages/web", size);
      const { files } = await splitWhole({
        "AGENTS.md": text,
        "packages/web/AGENTS.md": "Mine.\n",
        ...PACKAGES,
      });
      expect(files["packages/web/AGENTS.md"]).toContain("- packagesweb 0 ");
    },
  );

  test("go to topic files if the folder's file would be hidden", async () => {
    const { changed } = await splitWhole({ ".hermes.md": monorepo, ...PACKAGES });
    expect(changed.filter((path) => path.startsWith("packages/"))).toEqual([]);
  });

  test.each([
    ["ends in a code block that never closes", "# Web\n\n~~~sh\nvite build\n"],
    ["ends in a comment that never closes", "# Web\n\n<!-- to do\n"],
    ["is generated", "<!-- Generated from rules.yaml. Do not edit. -->\n# Web\n"],
    ["has a merge conflict", "<<<<<<< ours\nA.\n=======\nB.\n>>>>>>> theirs\n"],
  ])("go to a topic file if the folder's file %s", async (_, text) => {
    const before = {
      "AGENTS.md": TITLE + section("packages/web", 1500) + section("Style", 2000),
      "packages/web/AGENTS.md": text,
      ...PACKAGES,
    };
    expect((await splitWhole(before, SMALL_CAP)).changed).toEqual([
      "AGENTS.md",
      "docs/agents/packages-web.md",
    ]);
  });
});
