import { expect, it } from "vitest";
import { RunFiles } from "./files.ts";
import { overlay } from "./overlay.ts";

const files = new RunFiles(overlay(null, { "a/b.md": "text" }));

it("finds nothing at a path of 200,000 steps", () => {
  expect(files.stat("a/".repeat(200_000))).toBe("missing");
});

it("resolves a long way down and back up", () => {
  expect(files.resolve("a", `${"x/".repeat(100_000)}${"../".repeat(100_000)}b.md`)).toBe("a/b.md");
});

it("keeps the steps below a missing or withheld folder", () => {
  expect([files.stat("a/x/y/z"), files.realPath("a/x/y/z")]).toEqual(["missing", "a/x/y/z"]);
  expect([files.stat(".git/x/y"), files.realPath(".git/x/y")]).toEqual(["withheld", ".git/x/y"]);
});
