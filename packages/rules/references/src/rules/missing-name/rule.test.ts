import { createLinter, overlay } from "loadlint";
import { RuleTester } from "loadlint/testing";
import { casesIn, fenced } from "../../stale/cases.fixture.ts";
import { namesIn } from "./code-names.ts";
import rule from "./rule.ts";

const project = {
  "src/env.js": "const { KILN_HOME, DATA_DIR, LOG_LEVEL } = process.env;\nprocess.env.KILN_LOG;\n",
  "src/settings.py": "class Settings:\n    kiln_retries: int = 3\n",
  "crates/fire/Cargo.toml": '[package]\nname = "fire"\n',
  "crates/fire/tests/cones.rs": "#[test]\nfn melts_at_six() {}\n",
  "crates/glaze/Cargo.toml": '[package]\nname = "glaze"\n',
  "crates/glaze/src/lib.rs": "#[test]\nfn stays_glossy() {}\n",
  "shelf/shelf_test.go": "func TestStacking(t *testing.T) {}\n",
  "tests/test_oven.py": "@pytest.mark.slow\ndef test_heats(): pass\n",
  "src/oven.test.ts": 'describe("oven", () => it("cools down", run));\n',
};
const { silent, reports } = casesIn(project);
const dead = "Set `KILN_CHATTY=1` for more output.";

new RuleTester().run("references/missing-name", rule, {
  valid: [
    silent("Settings live in `src/env.js`. Use `encodeURIComponent()` for ids."),
    silent("In `src/env.js`, use `structuredClone()` for copies."),
    silent("Playwright reads the `PLAYWRIGHT_BROWSERS_PATH` environment variable.", {
      "package.json": '{"devDependencies": {"@playwright/test": "1.50.0"}}',
    }),
    silent(`${fenced("sh", "export KILN_TMP=/tmp")}\n\nThen:\n\n${fenced("sh", 'ls "$KILN_TMP"')}`),
    silent("`src/env.js` runs only where `isSecureContext` holds."),
    silent("Set `KILN_HOME=/tmp` and `KILN_RETRIES=1`."),
    silent("Set `RUST_BACKTRACE=1`, `NODE_OPTIONS=--inspect` or `WAYLAND_DISPLAY=w0`."),
    silent("Environment:\n\n- `DATA_DIR`\n- `LOG_LEVEL`\n- `GLAZEHUB_API_KEY`"),
    silent("Name constants like `KILN_MAX_HEAT`."),
    silent("`KILN_CHATTY=1` was removed. Never set `KILN_FORCE=1`. Set `KILN_MY_OPTION=1`."),
    silent(fenced("sh", "KILN_TMP=/tmp", "ls $KILN_TMP")),
    silent(dead, { "docs/debugging.md": "KILN_CHATTY is read by the launcher.\n" }),
    silent(dead, { "src/flags.js": "process.env[`KILN_${name}`];\n" }),
    silent(dead, { "main.go": "viper.AutomaticEnv()\n" }),
    silent("Hello.", { "templates/app/AGENTS.md": `${dead}\n` }),
    silent(
      fenced(
        "sh",
        "cargo test -p fire --features gone melts",
        "cargo test --test cones",
        "cargo test test_name",
      ),
    ),
    silent(fenced("sh", "go test ./... -run '^TestStacking$/tall'", "python -m pytest -m slow -k heats")),
    silent('Run `npx vitest -t "oven cools down"` and `cargo test -p elsewhere gone`.'),
    silent("Run a single test with `uv run pytest tests/test_oven.py::test_cools`."),
    silent("Run a single test with `cargo test parses_dates`."),
  ],
  invalid: [
    reports("The server reads the `MAIL_SENDER` environment variable.", "MAIL_SENDER"),
    reports("Call `loadShelves()` from `src/env.js`.", "loadShelves"),
    reports("`src/env.js` exports:\n\n- `shelfCount` for the loader", "shelfCount"),
    reports(`${dead}\n\nOr \`export KILN_CHATTY=2\`.`, "KILN_CHATTY"),
    reports(dead, "KILN_CHATTY", {}, { "CHANGELOG.md": "Drop KILN_CHATTY.\n" }),
    reports("## Environment\n\n- `DATA_DIR`\n- `LOG_LEVEL`\n- `CACHE_TTL`", "CACHE_TTL"),
    reports(fenced("sh", "KILN_FAN=1", "KILN_VENT=1"), "KILN_FAN", { name: "KILN_FAN and KILN_VENT" }),
    reports(fenced("env", "VITE_SHOP_URL=http://localhost"), "VITE_SHOP_URL"),
    reports("Run `cargo test -- locale_suite`.", "locale_suite", { place: "Rust file" }),
    reports("Run `cargo test -p fire glossy`.", "glossy", { place: "file of fire" }),
    reports("Run `go test -run=TestLoading ./...`.", "TestLoading"),
    reports("Check the oven with `uv run pytest tests/test_oven.py::test_cools`.", "test_cools"),
    reports("Run `pnpm test --grep @smoke`.", "@smoke"),
  ],
});

const shop = casesIn({
  "package.json": JSON.stringify({ dependencies: { react: "19", eslint: "9", fastify: "5", piscina: "4" } }),
  "src/cart.ts":
    "// Once done with Redux.\nexport function addItem() {}\nexport class CartStore {\n  async clearAll() {\n    useEffect(useState);\n  }\n}\n",
  "src/keys.ts": 'get("cart_id", "cart_age", "user_tier", "last_seen", "shipping_zone", `sum_of_${kind}`);\n',
  "src/price-tag.vue": "<p />\n",
});
const keys = "- `cart_id`\n- `cart_age`\n- `user_tier`\n- `last_seen`\n";

new RuleTester().run("references/missing-name", rule, {
  valid: [
    shop.silent("- `addItem()` adds\n- `clearAll()` clears\n- `dropItem()` (inlined)"),
    shop.silent("| Instead of | Use |\n| - | - |\n| `dropItem()` | `addItem()` |"),
    shop.silent("## Stack\n\n- React, ESLint\n\nTests (not yet written):\n\n- Mocks: MSW"),
    shop.silent("2026-02-25: `addItem()` and `dropItem()` share a lock."),
    shop.silent("It has `addItem()` / `dropItem()` style helpers."),
    shop.silent("Prohibited here:\n\n- `addItem()`, `dropItem()`"),
    shop.silent("`addItem()`, `clearAll()` and React's `dropItem()`."),
    shop.silent("Hooks: `useEffect()`, `useState()`, `useTransition()`."),
    shop.silent("Call `addItem()` and `clearAll()`, never `dropItem()`."),
    shop.silent("`addItem()` and `clearAll()` keep nothing in `localStorage`."),
    shop.silent("## Naming\n\n- Functions: `addItem()`, `clearAll()`, `fetchUser()`"),
    shop.silent("## Planned\n\n- `addItem()`, `clearAll()`, `dropItem()`"),
    shop.silent("Views: `CartStore`, `PriceTag`. Calls: `addItem()`, `clearAll()`."),
    shop.silent(`${keys}- \`shippingZone\`\n- \`sum_of_taxes\``),
    shop.silent("Tabs.", {
      "CLAUDE.md": "Tabs.\n",
      ".claude/rules/cart.md": "- `addItem()`, `dropItem()`\n",
    }),
    shop.silent("## Stack\n\n- React, ESLint\n- Pas de Prettier"),
    shop.silent(
      "`CartStore` starts before `v8.setFlagsFromString` runs.\n\nThen come `addItem()` and `clearAll()`.",
    ),
    shop.silent("Methods: `addItem()`, `clearAll()`, `updateX()`"),
    shop.silent("## Stack\n\n- React, ESLint\n- No Prettier\n- Jest or Vitest"),
    shop.silent("## Stack\n\n- React, ESLint, Prettier", { ".prettierrc": "{}" }),
    shop.silent("## Stack\n\n- React, ESLint, Prettier", { Makefile: "fmt:\n\tnpx prettier .\n" }),
    shop.silent("See the `CartStore` class in `cart.ts`. Add a `total()` in `src/cart.ts`."),
    shop.silent("Take `total()` from `src/index.ts`.", { "src/index.ts": 'export * from "./sums";\n' }),
    shop.silent("Redux has a good guide to this. The server is (fastify-based)."),
    { name: "no code", files: { "AGENTS.md": "Set `VITE_SHOP=1`.\n", "src/index.ts": "" } },
  ],
  invalid: [
    shop.reports("- Methods: `addItem()`, `dropItem()`", "dropItem"),
    shop.reports("- `addItem()` adds\n- `cart.clearAll()` clears\n- `sumUp()` sums", "sumUp"),
    shop.reports("| Name |\n| - |\n| `addItem` |\n| `CartStore` |\n| `CartView` |", "CartView"),
    shop.reports(`${keys}- **has_paid**: a flag`, "has_paid"),
    shop.reports("`CartStore` calls `addItem`. Totals come from `sum_cart_with_tax`.", "sum_cart_with_tax"),
    shop.reports("- `addItem()`, `dropItem()`, `clearAll()`, `sumUp()`", "dropItem", {
      name: "dropItem and sumUp",
    }),
    shop.reports("## Stack\n\n- React and Fastify\n- State: Redux", "Redux"),
    shop.reports("Add fields to the `Cart` type in `src/cart.ts`.", "Cart", { file: "src/cart.ts" }),
    shop.reports("- **Search:** FlexSearch, in the browser", "FlexSearch"),
    shop.reports("Checks: ESLint + Prettier", "Prettier"),
    shop.reports("## Stack\n\n- React\n- Piscina, via `fastify-piscina`", "fastify-piscina"),
  ],
});

it("places every code name exactly, whatever surrounds it", () => {
  const pieces = ["`", "`", "**", "addItem", "cart_id", ".", "::", "()", " ", "\r\n", "🙂"];
  let seed = 11;
  const pick = () => pieces[(seed = (seed * 48271) % 2147483647) % pieces.length];
  const texts = Array.from({ length: 500 }, () => Array.from({ length: 30 }, pick).join(""));
  const names = texts.flatMap((source) => namesIn(source).map((name) => ({ source, ...name })));
  expect(names.length).toBeGreaterThan(50);
  for (const { source, text, start } of names) expect(source.slice(start, start + text.length)).toBe(text);
});

describe("a search that cannot be complete", () => {
  const linter = createLinter({ rules: { "references/missing-name": "warn" } });
  const checkOf = async (workspace) =>
    (await linter.lint(workspace)).checks.find((check) => check.rule === "references/missing-name");
  const files = { ...project, "AGENTS.md": dead };

  it("is skipped where there are submodules", async () => {
    const check = await checkOf(overlay(null, { ...files, ".gitmodules": '[submodule "a"]\npath = a\n' }));
    expect(check).toMatchObject({ status: "skipped", reason: expect.stringContaining("submodules") });
  });

  it("is skipped where a file is not on disk", async () => {
    const disk = overlay(null, files);
    const inventory = {
      paths: Object.keys(files),
      ignored: [],
      absent: [{ path: "lib/a.js", reason: "sparse" }],
    };
    const check = await checkOf({
      list: (folder) => disk.list(folder),
      read: (path) => disk.read(path),
      inventory,
    });
    expect(check).toMatchObject({ status: "skipped", reason: expect.stringContaining("not on disk") });
  });

  it("is skipped where a source file cannot be read", async () => {
    const disk = overlay(null, files);
    const read = (path) => {
      if (path === "src/settings.py") throw new Error("EACCES");
      return disk.read(path);
    };
    const check = await checkOf({ list: (folder) => disk.list(folder), read });
    expect(check).toMatchObject({ status: "skipped", reason: expect.stringContaining("src/settings.py") });
  });
});

new RuleTester().run("references/missing-name", rule, {
  valid: [
    shop.silent("`addItem()` asks `Intl.supportedValuesOf` first."),
    shop.silent("Call `addItem()`, `clearAll()` and `dropItem()`.", {
      "shop.html": "<script>dropItem()</script>",
    }),
    silent("Required:\n\n- `KILN_HOME`\n- `DATA_DIR`\n- `LOG_LEVEL`\n- `KILN_LOG`\n- `GATE_SECRET_KEY`", {
      "package.json": '{ "dependencies": { "@gate/express": "1" } }',
    }),
  ],
  invalid: [
    shop.reports("`addItem()` is quick.\n\n## Totals\n\nThey are kept in `CartStore.lastSum`.", "lastSum"),
    reports("| Variable | Use |\n| - | - |\n| `KILN_FAN` | Cooling |", "KILN_FAN"),
    reports("Serving: `KILN_HOME`, `KILN_LOG`, `KILN_PORT`", "KILN_PORT"),
    shop.reports("## Stack\n\n- React, ESLint\n- AI: OpenAI (optional captions)", "OpenAI"),
  ],
});

const workspace = casesIn({
  "package.json": '{ "dependencies": { "@kiln/clay": "1" } }',
  "packages/glaze/package.json": '{ "name": "@kiln/glaze" }',
  "packages/client/package.json": '{ "name": "@kiln/client" }',
  "packages/glaze/index.js": "export {};\n",
});

new RuleTester().run("references/missing-name", rule, {
  valid: [
    workspace.silent("Import `@kiln/glaze`, `@kiln/client` and `@kiln/clay`."),
    workspace.silent("Plugins install `@kiln/sdk`. Queries go through `@other/client`."),
    workspace.silent("`@kiln/glaze` and `@kiln/client` replaced `@kiln/paint`."),
    workspace.silent("`packages/glaze` is `@shop/glaze`.", {
      "tsconfig.json": '{"paths":{"@shop/glaze":[]}}',
    }),
  ],
  invalid: [
    workspace.reports("`packages/glaze` is `@shop/glaze`.", "@shop/glaze"),
    workspace.reports("- `@kiln/glaze`\n- `@kiln/client`\n- `@kiln/shelves`", "@kiln/shelves"),
  ],
});
