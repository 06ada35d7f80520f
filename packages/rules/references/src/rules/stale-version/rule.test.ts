import { createLinter, overlay } from "loadlint";
import { RuleTester } from "loadlint/testing";
import { casesIn, fenced } from "../../stale/cases.fixture.ts";
import { claimsIn } from "./claims.ts";
import rule from "./rule.ts";

const manifest = (dependencies, more = {}) => JSON.stringify({ dependencies, ...more });
const { silent, reports } = casesIn({
  "package.json": manifest(
    {
      next: "^16.1.0",
      react: "19.2.0",
      tailwindcss: "^4",
      typescript: "~5.9.2",
      prettier: "^3.6.0",
      "@angular/core": "^21.0.0",
      "next-auth": "5.0.0-beta.3",
      redis: "^8.0.0",
      kilnlib: "^3.0.0",
      vite: "latest",
    },
    { engines: { node: ">=22.12" }, packageManager: "pnpm@10.9.0+sha512.abc" },
  ),
  "api/pyproject.toml":
    '[project]\nrequires-python = ">=3.12,<4"\ndependencies = ["Django[argon2]~=5.1.2; os_name != \'nt\'", "pydantic>=1.10", "httpx==0.28.*"]\n',
  "api/uv.lock": '[[package]]\nname = "pydantic"\nversion = "2.9.0"\n',
  "cli/go.mod": "module kiln\n\ngo 1.25.1\n\nrequire (\n\tgithub.com/labstack/echo/v5 v5.0.1\n)\n",
  "core/Cargo.toml":
    '[package]\nedition = "2024"\nrust-version = "1.88"\n[dependencies]\naxum = { version = "0.8" }\n',
});
const stale = (text, version, file, files) => reports(text, version, { file }, files);
const fixed = (testCase, output) => ({
  ...testCase,
  problems: [{ ...testCase.problems[0], fixes: [{ safety: "suggestion", output: `${output}\n` }] }],
});

new RuleTester().run("references/stale-version", rule, {
  valid: [
    silent("Swap these: `a` → `b`; Pydantic v1 `dict()` → v2 `model_dump`."),
    silent("## Stack\n\n- kilnlib 0.561", { "package.json": manifest({ kilnlib: "^0.575.0" }) }),
    {
      name: "an image that lags",
      files: { "AGENTS.md": "Stack: Rust 1.94\n", Dockerfile: "FROM rust:1.85\n" },
    },
    silent("## Stack\n\n- Views: `tailwindcss` (70+ components)"),
    silent("## Versions\n\n- Image: `kindest/node:v1.30.1`"),
    ...[
      "## Stack\n\n- Hooks (bypass: `LEFTHOOK=0 git commit`)",
      "## Stack\n\n| Job | Tools | Version |\n| - | - | - |\n| Lint | ESLint + react | `^9.39.4` |",
      "### React 16.8+ Features",
    ].map((text) =>
      silent(text, { "package.json": '{"dependencies": {"react": "^15.0.0", "lefthook": "2.1.0"}}' }),
    ),
    {
      name: "a floor and an older image",
      files: { "AGENTS.md": "Python 3.11+ is required.\n", Dockerfile: "FROM python:3.9\n" },
    },
    silent("## Stack\n\n- @lit/react: ^1.0.8", { "package.json": '{"dependencies": {"react": "^19.0.0"}}' }),
    silent("TypeScript 5.3, httpx 0.27 and Prettier 3.5"),
    silent("Install pnpm 9 or later."),
    silent("- Node.js `>=22` (validated with Node `20.11.0`)"),
    silent("| Stack | Version |\n| - | - |\n| `prettier` + `next` | `^3.6.0` / `^16.1.0` |"),
    silent("- Go 1.22+: do not copy the loop variable.\n- The store is incompatible with it (pydantic v1)"),
    silent("Tabs.", { "CLAUDE.md": "Tabs.\n", ".claude/rules/go.md": "- Fuzzing (Go 1.18+)\n" }),
    silent("- `slices.Concat` (Go 1.22+) joins them\n- b.Loop() for benchmarks (Go 1.24)"),
    silent("- Python 3.9+, React 16 (005-chat-window)"),
    silent("It needs native type stripping (Node.js 18.6+)."),
    silent(
      "Next.js 16, React 19.2.7, Tailwind CSS v4.3, Django 5.1, Go 1.25, Rust 2024, Auth.js v5, pnpm 10+",
    ),
    silent("Node 22+, Node.js 24, Python 3.13, React 18+, TypeScript 5.8, Vite 5"),
    silent("We moved here when React 18 was new."),
    silent("Two code bases: Python v1 and the port."),
    silent("The image's own copy of node (20.1.0) fails the check."),
    silent("React 18 batches updates."),
    silent("Signal inputs are stable in Angular v17."),
    silent("Never write Tailwind v3 classes."),
    silent("Use Python 3.10+ syntax.\n\nPrefer unions (Python 3.10+)."),
    silent("The stack is React 19.\n\nReact 18 batches differently."),
    silent("Redis 7 holds the queue. Prettier (2 spaces). Read the next 3 lines."),
    silent("The server is kilnlib 7.1."),
    silent("The CI image has Node 20."),
    silent("## Changelog\n\n- Next.js 14"),
    silent("In the billing repository, the stack is Next.js 14."),
    silent(`<!-- Next.js 14 -->\n\n${fenced("sh", "uv run --python 3.9 pytest")}`),
    silent("- React 18", { "docs/package.json": manifest({ react: "^18.2.0" }) }),
    silent("Hello.", { "templates/shop/AGENTS.md": "- Next.js 14\n" }),
    silent("Hello.", { "core/AGENTS.md": "- Django 4.2\n" }),
    silent("- Next.js 14, axum 0.6", { "package.json": "{ broken", "core/Cargo.toml": "[broken" }),
  ],
  invalid: [
    ...["Vue Router 4", "@kiln/themes 3.x"].map((entry) =>
      reports(
        `## Stack\n\n- ${entry}`,
        entry.match(/\d/)[0],
        {},
        {
          "package.json": JSON.stringify({
            dependencies: { "vue-router": "^5.0.0", "@kiln/themes": "^2.0.0" },
          }),
        },
      ),
    ),
    reports("Python 3.9 is required.", "3.9"),
    reports("Node 18+ is required.", "18"),
    reports("The MSRV is 1.70.", "1.70"),
    reports("We use Rust edition 2021.", "2021"),
    reports("Styling uses Tailwind CSS v3.", "3"),
    reports("- React 18", "18", {}, { "package.json": '{ "dependencies": { "react": "19.2.0", } }' }),
    fixed(
      stale("A Next.js 14 app.\n\nNextJS 14.1 routes it.", "14", "package.json"),
      "A Next.js 16 app.\n\nNextJS 16.1 routes it.",
    ),
    stale("| Tool | Version |\n| --- | --- |\n| Tailwind CSS        | 3.4 |", "3.4", "package.json"),
    stale("# Todo app for the legacy shop\n\n- React 18", "18", "package.json"),
    stale("## Stack\n\n- React 18 renders the pages", "18", "package.json"),
    stale("- Shop (Next.js 14)", "14", "package.json"),
    stale("This project uses Django 4.2 for its admin.", "4.2", "api/pyproject.toml"),
    stale("- **Angular**: v19", "19", "package.json"),
    stale("- [React](https://react.dev) 18 with hooks", "18", "package.json"),
    stale("- `kilnlib@2.4`", "2.4", "package.json"),
    stale("![](https://img.shields.io/badge/Next.js-15-black)", "15", "package.json"),
    stale(fenced("", "web/   # Next.js 15 site"), "15", "package.json"),
    stale("You need Node.js >= 20.", "20", "package.json"),
    stale("Install pnpm 9.", "9", "package.json"),
    stale("Written in Python 3.11.", "3.11", "api/pyproject.toml"),
    stale("- Python 3.10-3.13", "3.10", "api/pyproject.toml"),
    stale("- Django 4.2 LTS", "4.2", "api/pyproject.toml"),
    stale("- Models: Pydantic v1", "1", "api/uv.lock"),
    stale("- Go 1.22+", "1.22", "cli/go.mod"),
    stale("- Echo v4", "4", "cli/go.mod"),
    stale("Rust 2021 edition", "2021", "core/Cargo.toml"),
    stale("MSRV is 1.80.", "1.80", "core/Cargo.toml"),
    stale("- React 018.02", "018.02", "package.json"),
    stale("- axum 0.7", "0.7", "core/Cargo.toml"),
    stale("- Node 24", "24", ".nvmrc", { ".nvmrc": "v26.1.0\n" }),
    stale("- Bun 1.1", "1.1", "mise.toml", { "mise.toml": '[tools]\nbun = { version = "1.3" }\n' }),
    stale("- Deno 1", "1", ".tool-versions", { ".tool-versions": "deno 2.1.0 # pinned\n" }),
    stale("- Flask 2", "2", "requirements.txt", { "requirements.txt": "-r base.txt\nflask==3.0.1  # web\n" }),
    stale("- Zod 3", "3", "pnpm-workspace.yaml", {
      "pnpm-workspace.yaml": "packages:\n  - web\ncatalog:\n  'zod': ^4.1.0 # schemas\n",
      "web/package.json": manifest({ zod: "catalog:" }),
    }),
    { ...silent("TypeScript 5.3, httpx 0.25 and Next.js 15"), problems: [{ text: "0.25" }, { text: "15" }] },
  ],
});

it("says which manifest it could not read", async () => {
  const files = { "AGENTS.md": "- React 18\n", "package.json": "{ broken" };
  const { checks } = await createLinter({ rules: { "references/stale-version": "warn" } }).lint(
    overlay(null, files),
  );
  expect(checks.find((check) => check.rule === "references/stale-version")).toMatchObject({
    status: "skipped",
    reason: expect.stringContaining("package.json"),
  });
});

it("places every claim exactly, whatever surrounds it", () => {
  const pieces = [
    "Next.js",
    "Go",
    " ",
    "   ",
    "**",
    "`",
    "|",
    ":",
    "v",
    "1.22",
    "14",
    "+",
    "\r\n",
    "🙂",
    "(",
    "@",
  ];
  let seed = 7;
  const pick = () => pieces[(seed = (seed * 48271) % 2147483647) % pieces.length];
  let count = 0;
  for (let round = 0; round < 500; round++) {
    const text = Array.from({ length: 30 }, pick).join("");
    for (const { names, version } of claimsIn(text)) {
      count++;
      for (const each of [...names, version])
        expect(text.slice(each.start, each.start + each.text.length)).toBe(each.text);
    }
  }
  expect(count).toBeGreaterThan(50);
});
