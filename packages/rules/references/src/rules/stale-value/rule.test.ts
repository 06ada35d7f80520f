import { RuleTester } from "loadlint/testing";
import { casesIn, fenced } from "../../stale/cases.fixture.ts";
import rule from "./rule.ts";

const { silent, reports } = casesIn({
  "config/limits.json": '{"max_kb": 240, "retries": 3, "mode": "slow", "timeout": 30000, "cache": false}',
  "config/app.yaml": "server:\n  port: 8080 # public\n  level: warn\njobs:\n  - size: 1\n  - size: 2\n",
  "src/limits.ts":
    "// MAX_ROWS = 10\nexport const MAX_ROWS: number = 2_000;\nexport const MAX_SIZE = 20 * 1024;\n",
  "src/settings.py": 'POOL_SIZE = int(os.getenv("POOL_SIZE", "8"))\n',
  "pyproject.toml": "[tool.ruff]\nline-length = 120\n[tool.coverage.report]\nfail_under = 70\n",
  "tsconfig.json": '{\n  // loose for now\n  "compilerOptions": { "strict": false, "target": "ES2022" }\n}',
  "package.json": JSON.stringify({ scripts: { dev: "vite", site: "next dev -p 4000", docs: "next dev" } }),
  "fly.toml": "min_machines_running = 1\n",
  "api/package.json": JSON.stringify({
    scripts: { dev: "node app.js", lint: "biome check", test: "turbo test" },
  }),
  "vite.config.ts": "export default defineConfig({ server: { port: 8080 } });\n",
});
const holds = (text, marked, held) => reports(text, marked, { held });

new RuleTester().run("references/stale-value", rule, {
  valid: [
    silent("Format with Black (line length 88)."),
    silent('`src/release.ts` has `LAST_RELEASE = "vX.Y.Z"`.', {
      "src/release.ts": 'const LAST_RELEASE = "v1.2.3";\n',
    }),
    silent(fenced("sh", "cd api", "npm run lint  # Biome (once ESLint)")),
    silent("`src/draw.js` paints first with `route=false`.", {
      "src/draw.js": "function draw({\n  route = true,\n}) {}\n",
    }),
    silent("`config/limits.json` has `mode: string`."),
    silent("TypeScript targets ES2021.", {
      "tsconfig.json": "{}",
      "site/tsconfig.json": '{"target": "ES2020"}',
      "web/tsconfig.json": '{"target": "ES2022"}',
    }),
    silent(fenced("sh", "pnpm site", "docker compose up", "curl http://localhost:9000/health")),
    silent("MySQL has `AtSign: false` in `src/dialects.go`.", {
      "src/dialects.go": "pg: {\n  AtSign: true,\n},\nlite: {\n  AtSign: true,\n},\nmysql: {},\n",
    }),
    silent("| `size.py` | 84KB |\n| - | - |", { "size.py": "# size.py\npy = 1938\n" }),
    silent("`config/limits.json` has `max_kb: 240`, `mode: slow` and `timeout` (30 s)."),
    silent("Set `cache: true` in `config/limits.json`."),
    silent("With `config/limits.json`, `mode: fast` skips the checks."),
    silent("In `config/limits.json`:\n\n- `mode: fast`\n- `mode: slow`"),
    silent("`config/limits.json` used to have `max_kb: 100`."),
    silent("The limit is `max_kb: 100`."),
    silent("`config/app.yaml` has `size: 3` and `client.port: 1`."),
    silent("`src/limits.ts` has `MAX_SIZE = 20480` and `MAX_ROWS = 2000`."),
    silent('`config/limits.json` has `"mode": "<your mode>"`.'),
    silent("The `tsconfig.json` of a package has `strict: true`.", {
      "web/tsconfig.json": '{"strict": true}',
    }),
    silent("Other hosts take `min_machines_running = 0`."),
    silent(fenced("sh", "cd api", "npm test  # Vitest", "npm run lint  # Biome, not ESLint")),
    silent("Run it with `POOL_SIZE=1`."),
    silent(`A \`config/limits.json\`:\n\n${fenced("json", "{", '  "max_kb": 1,', '  "owner": "me"', "}")}`),
    silent("Line length: 120. Commit messages have a line length of 72. Prettier has a line width of 80."),
    silent("Aim for 90% coverage. Do not rely on TypeScript strict mode."),
    silent("`npm run dev` serves localhost:8080.\n\n`npm run site` calls the API on port 9000."),
    silent("Hello.", { "examples/shop/AGENTS.md": "`config/limits.json` has `max_kb: 1`.\n" }),
  ],
  invalid: [
    reports(
      "`src/api.ts` has `useMocks: true`.",
      "true",
      { held: "false" },
      {
        "src/api.ts":
          "interface Api {\n  useMocks: boolean;\n}\nconst api: Api = {\n  useMocks: false,\n};\n",
      },
    ),
    holds("The limits are in `config/limits.json`:\n\n- `max_kb: 180`\n- `retries: 3`", "180", "240"),
    holds('## limits.json\n\nIt has `"mode": "fast"`.', '"fast"', '"slow"'),
    holds("`config/app.yaml` has `server.port: 3000`.", "3000", "8080"),
    holds("`config/app.yaml` has `level: info`.", "info", "warn"),
    holds("From `config/limits.json`:\n\n| Key | Value |\n| --- | --- |\n| `retries` | 5 |", "5", "3"),
    holds(
      `From \`config/limits.json\`:\n\n${fenced("json", "{", '  "max_kb": 180,', '  "retries": 3', "}")}`,
      "180",
      "240",
    ),
    holds("It sleeps on Fly.io (`min_machines_running = 0`).", "0", "1"),
    holds(fenced("sh", "cd api && npm run dev  # with --watch"), "--watch", "node app.js"),
    holds("- `cd api && npm run lint` - Run ESLint", "ESLint", "biome check"),
    holds("A page holds `MAX_ROWS = 500`.", "500", "2_000"),
    holds("- `POOL_SIZE` (default: 4)", "4", '"8"'),
    holds("Ruff, with a line length of 88.", "88", "120"),
    holds("Keep to 100-character lines.", "100", "120"),
    holds("CI enforces 85% coverage.", "85", "70"),
    holds("- TypeScript strict mode", "strict", "false"),
    holds("TypeScript targets ES2020.", "ES2020", '"ES2022"'),
    holds(fenced("sh", "npm run dev  # on port 5173"), "5173", "8080"),
    holds(fenced("sh", "pnpm site", "# Then:", "curl http://localhost:3000/health"), "3000", "4000"),
    holds('`tsconfig.json` sets `"strict": true`.', "true", "false"),
    holds("`pnpm site` serves http://localhost:3000.", "3000", "4000"),
    { ...silent("`pnpm run docs` (port 3002)"), problems: [{ messageId: "unset", data: { held: "3000" } }] },
  ],
});

const kiln = casesIn({
  "kiln/fire.py":
    "def fire(\n    max_cones: int = 5,\n    is_vented: bool = True,\n):\n    wait(hold_time=9)\n",
  "src/options.ts": "export const DEFAULTS = {\n  coolRate: 25,\n  soakTime: 30_000,\n};\n",
  "src/query.ts": "connect({\n  staleTime: 60,\n});\n",
});
const cones = "- `max_cones` (default: `3`): how many are fired";

new RuleTester().run("references/stale-value", rule, {
  valid: [
    kiln.silent("- `max_cones` (default: `5`)\n- `soakTime` defaults to 30."),
    kiln.silent("- `hold_time` (default: 1)\n- `staleTime` (default: 0)"),
    kiln.silent(cones, { "kiln/cli.py": 'option("--max-cones", default=3)\n' }),
    kiln.silent(cones, { "kiln/job.py": "max_cones: int = Field(\n    default=3,\n)\n" }),
    kiln.silent(cones, { "kiln/job.py": "max_cones: int = 8\n" }),
    kiln.silent("- `top_heat` (default: 3)", { "tests/heat.py": "top_heat: int = 8\n" }),
    kiln.silent("The old `max_cones` (default: 3) was too low."),
    kiln.silent("Set `max_cones = 3` for small loads."),
    kiln.silent("| Name | Least | Default |\n| - | - | - |\n| `coolRate` | 1 | 25 |"),
  ],
  invalid: [
    kiln.reports(cones, "3", { held: "5", file: "kiln/fire.py" }, { "docs/fire.md": `${cones}\n` }),
    kiln.reports("`is_vented` defaults to `False`.", "False", { held: "True" }),
    kiln.reports("A load is capped by `max_cones = 3`.", "3", { held: "5" }),
    kiln.reports("| Name | Least | Default |\n| - | - | - |\n| `coolRate` | 1 | 50 |", "50", {
      held: "25",
    }),
  ],
});
