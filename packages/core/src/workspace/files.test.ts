import fc from "fast-check";
import { RunFiles } from "./files.ts";
import { pathMatcher } from "./globs.ts";
import { overlay } from "./overlay.ts";

it.each([
  ["docs/a.md", "file"],
  ["nowhere.md", "dangling"],
  ["link.md", "looping"],
  ["../other/a.md", "withheld"],
  ["/etc/hostname", "withheld"],
  [".git/config", "withheld"],
  ["docs/../docs/a.md", "file"],
])("takes a link to %s as %s", (link, kind) => {
  expect(new RunFiles(overlay(null, { "docs/a.md": "A", "link.md": { link } })).stat("link.md")).toBe(kind);
});

it("never opens a file outside the root or in .git, however links are chained", () => {
  const target = fc.array(fc.constantFrom("..", ".", "a", "b", "c", "repo", ".git", "private"), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(target, target, target, (...targets) => {
      const [a, b, c] = targets.map((steps) => ({ link: steps.join("/") }));
      const files = { a, b, c, ".git/private": "no", "/work/private": "no", "/private": "no" };
      const machine = { root: "/work/repo", home: "/home/user", env: {}, platform: "linux" };
      const run = new RunFiles({ ...overlay(null, files), machine });
      expect(
        ["a", "b/private", "c/a/private"].map((path) => run.open(path, "AGENTS.md")?.text),
      ).not.toContain("no");
    }),
    { seed: 15, numRuns: 500 },
  );
});

it("lands an overlay's text on a link's target, and hides with null", () => {
  const base = overlay(null, { "AGENTS.md": "Old", "CLAUDE.md": { link: "AGENTS.md" }, "gone.md": "" });
  const files = new RunFiles(overlay(base, { "CLAUDE.md": "New", "gone.md": null }));
  expect(files.open("CLAUDE.md")).toMatchObject({ path: "AGENTS.md", via: "CLAUDE.md", text: "New" });
  expect(files.glob("*.md")).toEqual(["AGENTS.md", "CLAUDE.md"]);
});

it.each([
  ["C:/work/repo", "C:/Users/Kim"],
  ["//server/share/repo", "C:/Users/Kim"],
])("names paths around the Windows root %s", (root, home) => {
  const machine = { root, home, env: {}, platform: "win32", ignoresCase: true };
  const files = new RunFiles({ ...overlay(null, { "web/Agents.md": "A" }), machine });
  expect(files.resolve(".", `${root}/web/x.md`)).toBe("web/x.md");
  expect(files.resolve(".", `${home}/.codex`)).toBe("~/.codex");
  expect(files.absolute("web")).toBe(`${root}/web`);
  expect(files.open("WEB/AGENTS.md")?.path).toBe("web/Agents.md");
  expect(files.ancestors("web").slice(0, 3)).toEqual(["web", ".", ".."]);
});

it.each([
  [["old"], "old/AGENTS.md", true],
  [["./old/"], "old/AGENTS.md", true],
  [["old\\**"], "old/AGENTS.md", true],
  [["**/*.md"], ".claude/CLAUDE.md", true],
  [["old/**", "!old/keep"], "old/keep/AGENTS.md", false],
  [["app/[id]/AGENTS.md"], "app/[id]/AGENTS.md", true],
  [["AGENTS.md"], "web/AGENTS.md", false],
])("matches the config's globs %j against %s: %s", (globs, path, matches) => {
  expect(pathMatcher(globs)(path)).toBe(matches);
});
