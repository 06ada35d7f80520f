import { describe, expect, it } from "vitest";
import { loaderOf, named } from "../../shared/load.fixture.ts";
import plugin from "./index.ts";

const load = loaderOf(plugin);

const modeSetting = (instructionFiles) => ({
  ".claude/settings.json": JSON.stringify({
    pluginConfigs: { "cc-plugin-agents-md@builtin": { options: { instructionFiles } } },
  }),
});

describe("start-up", () => {
  it("loads the user's files and then each folder from the top, past .git", async () => {
    const project = [
      "../CLAUDE.md",
      "CLAUDE.md",
      ".claude/CLAUDE.md",
      ".claude/rules/x/a.md",
      "CLAUDE.local.md",
      "a/CLAUDE.md",
    ];
    const unread = ["claude.md", ".claude/CLAUDE.local.md", ".claude/rules/b.mdc", "b/CLAUDE.md"];
    const home = named(".claude/CLAUDE.md", ".claude/rules/me.md", ".claude/AGENTS.md");
    const { startup } = await load(named(...project, ...unread), { cwd: "a", home });
    expect(startup).toEqual(["~/.claude/CLAUDE.md", "~/.claude/rules/me.md", ...project]);
  });

  it("labels a link with its own path, and sends its target once", async () => {
    const { text, outcomeOf } = await load({ "CLAUDE.md": { link: "AGENTS.md" }, "AGENTS.md": "shared\n" });
    expect(text).toBe("Contents of /repo/CLAUDE.md:\n\nshared");
    expect(outcomeOf("AGENTS.md").cause.code).toBe("duplicate");
  });

  it.each([
    [4_194_304, "loaded"],
    [4_194_305, "skipped"],
  ])("has a file of %i bytes %s", async (size, status) => {
    expect((await load({ "CLAUDE.md": "x".repeat(size) })).outcomeOf("CLAUDE.md").status).toBe(status);
  });

  it("notes the start screen's warning", async () => {
    expect((await load({ "CLAUDE.md": "x".repeat(40_001) })).notes).toContain(
      "warns above 40,000 characters",
    );
  });
});

describe("the AGENTS.md fallback", () => {
  const shared = named("AGENTS.md", ".claude/AGENTS.md", "web/AGENTS.md");

  it.each(["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md", "../CLAUDE.md"])(
    "is turned off by %s",
    async (path) => {
      const { startup, later, outcomeOf } = await load({ ...shared, ...named(path) }, { home: {} });
      expect([startup, later]).toEqual([[path], []]);
      for (const name of Object.keys(shared)) {
        expect(outcomeOf(name)).toMatchObject({
          status: "shadowed",
          cause: { code: "fallback-off", evidence: [{ path }] },
        });
      }
    },
  );

  it.each(["", " \n", "<!-- later -->\n", { link: "gone.md" }])(
    "survives a CLAUDE.md of %j",
    async (content) => {
      const files = { ...shared, ...named(".claude/rules/a.md"), "CLAUDE.md": content };
      const { startup, later } = await load(files, { home: named(".claude/CLAUDE.md") });
      expect(startup).toEqual([
        "~/.claude/CLAUDE.md",
        ".claude/rules/a.md",
        "AGENTS.md",
        ".claude/AGENTS.md",
      ]);
      expect(later).toEqual(["web/AGENTS.md"]);
    },
  );

  it("loses a nested file to a root pointer, unless it has a pointer of its own", async () => {
    const files = {
      ...shared,
      ...named("api/AGENTS.md"),
      "CLAUDE.md": "@AGENTS.md",
      "api/CLAUDE.md": "@AGENTS.md",
    };
    const { later, outcomeOf } = await load(files);
    expect(later).toEqual(["api/CLAUDE.md", "api/AGENTS.md"]);
    expect(outcomeOf("web/AGENTS.md")).toMatchObject({ when: "on-demand", cause: { code: "fallback-off" } });
  });

  it.each([
    ["claude-md-and-agents-md", ["CLAUDE.md", "AGENTS.md"], ["a/AGENTS.md"]],
    ["claude-md", ["CLAUDE.md"], []],
    ["managed-only", [], []],
  ])("follows the user's mode %s", async (mode, startup, later) => {
    const files = named("CLAUDE.md", "AGENTS.md", "a/AGENTS.md");
    expect(await load(files, { home: modeSetting(mode) })).toMatchObject({ startup, later });
  });

  it("ignores the project's mode, and says so", async () => {
    const { startup, notes } = await load({ ...named("AGENTS.md"), ...modeSetting("claude-md") });
    expect(startup).toEqual(["AGENTS.md"]);
    expect(notes).toContain("only from the user's settings");
  });
});

describe("on demand", () => {
  it("loads each folder on the way to a file, once", async () => {
    const way = ["a/CLAUDE.md", "a/CLAUDE.local.md", "a/.claude/rules/r.md", "a/b/AGENTS.md"];
    const files = named(...way, "a/AGENTS.md", "z/CLAUDE.md");
    const { later, deliveries } = await load(files, { touched: ["a/b/x.ts", "a/y.ts", "../out.ts"] });
    expect(later).toEqual(way);
    expect(deliveries.slice(2).map(({ text }) => text)).toEqual(["", ""]);
  });

  it("previews a long nested AGENTS.md, but not a CLAUDE.md", async () => {
    const long = "x".repeat(101_000);
    const { outcomeOf, deliveries } = await load({ "a/AGENTS.md": long, "b/CLAUDE.md": long });
    expect([outcomeOf("a/AGENTS.md").status, outcomeOf("b/CLAUDE.md").status]).toEqual([
      "truncated",
      "loaded",
    ]);
    expect(deliveries[1].text.length).toBeLessThan(2200);
  });
});

describe("settings", () => {
  const files = named(".claude/rules/a.md", ".claude/rules/b.md");

  it("excludes by absolute path, from a file with a byte order mark and comments", async () => {
    const json = '\uFEFF{ // why\r\n"claudeMdExcludes": ["/**/a.md", /* no effect */ ".claude/rules/b.md"] }';
    const { startup, notes } = await load({ ...files, ".claude/settings.json": json });
    expect(startup).toEqual([".claude/rules/b.md"]);
    expect(notes).toContain(".claude/rules/b.md matches nothing");
  });

  it.each([
    ["{", "not valid JSON"],
    ['{"claudeMdExcludes": "**"}', "invalid claudeMdExcludes"],
    ['{"claudeMdExclude": ["**"]}', "The key is claudeMdExcludes"],
    ['{"claudeMdExcludes": ["**"], "model": 4}', "ignores the whole file"],
    ['{"claudeMdExcludes": [""]}', "not a valid glob"],
    [{ link: "gone" }, "cannot be read"],
    ["null", /^$/],
    ["", /^$/],
  ])("loads everything despite %j", async (content, note) => {
    const { startup, notes } = await load({ ...files, ".claude/settings.json": content });
    expect(startup).toEqual(Object.keys(files));
    expect(notes).toMatch(note);
  });
});
