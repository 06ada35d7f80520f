import { RuleTester } from "loadlint/testing";
import { casesIn, fenced } from "../../stale/cases.fixture.ts";
import rule from "./rule.ts";

const manifest = (more = {}) => JSON.stringify({ scripts: { build: "vite build" }, ...more });
const named = { "package.json": manifest({ packageManager: "pnpm@10.9.0" }) };
const { silent, reports } = casesIn({ "package.json": manifest(), "pnpm-lock.yaml": "lockfileVersion: 9\n" });
const python = { "pyproject.toml": '[project]\nname = "kiln"\n', "uv.lock": "version = 1\n" };

new RuleTester().run("references/wrong-package-manager", rule, {
  valid: [
    silent("To try it, run `npm pack`, and `npm install` the tarball in a new folder.", named),
    silent("Keep each test short.\n\n".repeat(50) + "Run `npm run build`.", named),
    silent("Run `pnpm install`.", named),
    silent("Run `npm install -g corepack`, `npm install kiln` and `npm publish`.", named),
    silent("Never run `npm install`.", named),
    silent(fenced("sh", "npm install", "# or", "pnpm install"), named),
    silent("The plugin is installed with `npm install` on first use.", named),
    silent("Run `npm run deploy` and `bun run build`.", named),
    silent("Run `npm run build`."),
    silent("Run `npm ci`.", { "package-lock.json": "{}" }),
    silent("Run `npm ci`.", { ".github/workflows/ci.yml": "steps:\n  - run: npm ci\n" }),
    silent("Run `npm ci`.", { ".gitignore": "package-lock.json\n" }),
    silent("Run `cd site && npm ci`.", {
      ...named,
      "site/package.json": "{}",
      "site/package-lock.json": "{}",
    }),
    silent("## The site\n\nRun `npm ci`.", {
      ...named,
      "site/package.json": "{}",
      "site/package-lock.json": "{}",
    }),
    silent("Run `cd ../other && npm ci`.", named),
    silent("Hello.", {
      ...named,
      "templates/app/AGENTS.md": "Run `npm ci`.\n",
      "templates/app/package.json": "{}",
    }),
    silent("Run `poetry install`.", { ...python, "pyproject.toml": "[tool.poetry]\nname = 'kiln'\n" }),
  ],
  invalid: [
    reports("Use npm as the package manager.", "npm"),
    reports(
      fenced("sh", "npm install", "npm run build"),
      "npm",
      { demanded: "pnpm", file: "package.json" },
      named,
    ),
    reports("Run `yarn build`.", "yarn", { demanded: "pnpm" }, named),
    reports("Run `npm i -D <package>`.", "npm", { file: "pnpm-lock.yaml" }),
    reports("- **Package manager**: Yarn", "Yarn", { used: "yarn" }),
    reports(
      "Run `npm ci`.",
      "npm",
      { demanded: "bun" },
      { "package.json": manifest({ scripts: { preinstall: "npx only-allow bun" } }) },
    ),
    reports(
      "Run `npm --prefix web ci`.",
      "npm",
      { file: "web/yarn.lock" },
      { "web/package.json": "{}", "web/yarn.lock": "#\n" },
    ),
    reports("Run `poetry run pytest`.", "poetry", { demanded: "uv", file: "uv.lock" }, python),
  ],
});
