import { createLinter, overlay } from "loadlint";
import { RuleTester } from "loadlint/testing";
import { expect, it } from "vitest";
import rule from "./rule.ts";

const manifest = (name, scripts, more = {}) =>
  JSON.stringify({ name, scripts: Object.fromEntries(scripts.map((script) => [script, "true"])), ...more });
const project = {
  "package.json": manifest("root", ["build", "lint"], { devDependencies: { "@acme/shipit": "1" } }),
  "packages/web/package.json": manifest("@acme/web", ["dev", "web:preview"]),
  "packages/api/package.json": manifest("@acme/api", ["migrate"]),
  Makefile: "include mk/docs.mk\nLANGS = go rust\nall check: deps\n$(LANGS):\nimage-%:\n",
  "mk/docs.mk": "docs:\n",
  "native/Makefile": "bindings:\n",
  justfile: "import 'more.just'\nmod db\nalias f := fmt\n[private]\n@fmt *files='.':\n  true\n",
  "more.just": "audit:\n",
  "db/mod.just": "reset:\n",
};
const withScripts = (scripts, packageManager) => ({
  "package.json": JSON.stringify({ scripts, packageManager }),
});
const goProject = { "go.mod": "module kiln\n", "AGENTS.md": "Run `make build` and `make test`.\n" };
const long = "Keep each test short.\n\n".repeat(60);
const block = (...lines) => ["```sh", ...lines, "```"].join("\n");
const silent = (text, files = {}) => ({
  name: text,
  files: { ...project, "AGENTS.md": `${text}\n`, ...files },
});
const reports = (text, name, file, files) => ({
  ...silent(text, files),
  problems: [{ text: name, data: file ? { file } : {} }],
});

new RuleTester().run("references/missing-script", rule, {
  valid: [
    silent(block("# Future setup", "npm install vitest", "npm run gone")),
    silent("Skip generated files (typically made by `make gen`)."),
    silent("There is no default `npm test` here."),
    silent("The bundle comes from `bun build`.", withScripts({ build: "bun build src/index.ts" })),
    silent(
      block("npm run build", "pnpm lint --fix", "yarn run build", "bun run lint", "CI=1 npm run -s build"),
    ),
    silent(
      block("npm ci", "npm audit", "pnpm dlx x", "pnpm why zod", "yarn dedupe", "bun test", "bun build a.ts"),
    ),
    silent(block("pnpm vitest run", "yarn tsc", "pnpm shipit", "bun run src/main.ts", "npx gone")),
    silent(
      block("pnpm --filter @acme/web dev", "pnpm -F api run migrate", "pnpm --filter ./packages/web dev"),
    ),
    silent(
      block(
        "npm run dev -w packages/web",
        "npm --workspace=@acme/web run dev",
        "yarn workspace @acme/web dev",
      ),
    ),
    silent(
      block("pnpm -r migrate", "npm run dev --workspaces", "pnpm --filter '@acme/*' dev", "yarn web:preview"),
    ),
    silent(
      block(
        "pnpm -C packages/web dev",
        "npm --prefix packages/api run migrate",
        "bun --cwd packages/web dev",
      ),
    ),
    silent(block("cd packages/web", "npm run dev", "cd ../api && npm run migrate")),
    silent(block("(cd packages/web && npm run dev)", "npm run build")),
    silent(
      block("npm run gone --if-present", "npm run gone || true", "# npm run gone", "echo 'npm run gone'"),
    ),
    silent(
      block("npm run <name>", "pnpm run $SCRIPT", "npm run test:*", "make [target]", "npm run my-script"),
    ),
    silent(block("git clone https://example.com/other.git", "cd other", "", "npm run gone")),
    silent("## Web\n\nStart with `npm run dev`."),
    silent("In each package, run `pnpm dev`."),
    silent("Tabs.", { "packages/web/AGENTS.md": "Run `pnpm dev`, and `pnpm lint` from the root.\n" }),
    silent("Run `npm start`.", { "server.js": "" }),
    silent("Run `npm run gone`.", { "package.json": "" }),
    silent("Run `npm run gone`.", { "package.json": "{ not json" }),
    { name: "no manifest at all", files: "Run `npm run gone`, `make gone` and `just gone`.\n" },
    silent(block("pnpm purge", "pnpm clean", "bun pm ls")),
    silent("Run `npm run restart`.", { "package.json": manifest("root", ["start"]) }),
    silent("Run `make test:unit`.", { Makefile: "test\\:unit: build\n" }),
    silent("Tabs.", { "templates/shop/AGENTS.md": "Run `npm run gone`.\n" }),
    silent("## Roadmap\n\nA check for links. Run `npm run links`."),
    { name: "one odd target", files: { ...goProject, "AGENTS.md": "Dotfiles come by `make stow`.\n" } },
    { name: "a makefile that CMake writes", files: { ...goProject, "CMakeLists.txt": "" } },
    { name: "a makefile that git ignores", files: { ...goProject, ".gitignore": "Makefile\n" } },
    silent("Tabs.", {
      "CLAUDE.md": "Tabs.\n",
      ".claude/commands/ship.md": `${long}Run \`pnpm build\`, \`pnpm lint\` and \`pnpm test\`.\n`,
    }),
    silent("Tabs.", { ".claude/rules/tool.md": `${long}Run \`npm run changeset\`.\n` }),
    silent("The browser check starts `pnpm migrate` by itself."),
    silent("Run `bun test`.", withScripts({ test: "bun lint && bun test" })),
    silent("Run `bun run test`, as `bun test` differs.", withScripts({ test: "vitest" })),
    silent("Run `pnpm deploy`.", withScripts({ deploy: "wrangler" })),
    silent("Tabs.", {
      "packages/web/AGENTS.md": "See `a.go`, `b.go`, `c.go` and `d.go`. Run `npm run gone`.\n",
    }),
    silent("There is no `npm test`."),
    silent("Never run `pnpm release:all`."),
    silent("`make deploy` was removed."),
    silent("Run `npm run e2e` if it exists."),
    silent("In the billing repo, run `make seed`."),
    silent("Point the dashboard's `pnpm serve` at it."),
    silent("We make tests pass, and just ship. Use npm run scripts."),
    silent(block("make", "make all check -j 4 V=1", "make docs", "make rust", "make image-web")),
    silent(block("make -C native bindings", "make -f mk/docs.mk docs", "make all   build everything")),
    silent("Run `make gone`.", { Makefile: "" }),
    silent("Run `make gone`.", { Makefile: "all:\n%:\n" }),
    silent("Run `make gone`.", { Makefile: "all:\ninclude $(shell find . -name '*.mk')\n" }),
    silent("Run `make gone`.", { Makefile: "all:\n-include local.mk\n" }),
    silent("Run `make gone`.", { Makefile: "all:\n$(foreach t,$(ALL),$(eval $(call rule,$(t))))\n" }),
    silent("Run `cd packages/web && make install`."),
    silent("Run `pnpm dev --filter web`."),
    silent("Run `make hello`.", { "hello.c": "" }),
    silent(
      block("just", "just --list", "just fmt src", "just f", "just audit", "just db reset", "just db::reset"),
    ),
  ],
  invalid: [
    reports("If you have no database, run `npm run gone`.", "gone", "package.json"),
    reports("You typically run `npm run gone` first.", "gone", "package.json"),
    reports("Do not use `npm run gone` here.\n\nTo ship, run `npm run gone`.", "gone"),
    reports(block("bun test  # Vitest"), "test", "web/package.json", {
      "web/package.json": JSON.stringify({ scripts: { test: "vitest run" } }),
    }),
    reports("Run `npm run test:unit`.", "test:unit", "package.json"),
    reports("🧪 Run `npm test`.", "test", "package.json"),
    reports("Run `pnpm typecheck`.", "typecheck"),
    ...['MODE="a b" make gone', "CI=1  make gone", "cd . &&\tmake gone"].map((line) =>
      reports(block(line), "gone", "Makefile"),
    ),
    reports("Run `yarn test:e2e --watch`.", "test:e2e"),
    reports("Run `bun run format`.", "format"),
    reports("Run `pnpm run shipit`.", "shipit"),
    reports("Run `npm run lint && npm run check`.", "check"),
    reports("Run `npm run gone`, and `pnpm run gone` again.", "gone"),
    reports(block("$ NODE_ENV=test npm run \\", "  gone"), "gone"),
    reports(block("pnpm build", "pnpm lint", "pnpm migrate"), "migrate", "package.json"),
    reports("Run `pnpm --filter @acme/web migrate`.", "migrate", "packages/web/package.json"),
    reports("Run `yarn workspace @acme/api dev`.", "dev", "packages/api/package.json"),
    reports("Run `npm run dev -w packages/api`.", "dev", "packages/api/package.json"),
    reports("Run `cd packages/api && npm run dev`.", "dev", "packages/api/package.json"),
    reports("Tabs.", "start:web", "packages/web/package.json", {
      "packages/web/AGENTS.md": "Run `npm run start:web`.\n",
    }),
    { ...silent("Run `pnpm -r run gone`."), problems: [{ messageId: "missingEverywhere" }] },
    reports("Run `make all release`.", "release", "Makefile"),
    reports("Run `make -C native docs`.", "docs", "native/Makefile"),
    reports("Run `make -f mk/docs.mk all`.", "all", "mk/docs.mk"),
    reports("Run `make gone`.", "gone", "Makefile", {
      Makefile: ".PHONY: all\nall:\n%.o: %.c\n$(ENV_FILE):\n",
    }),
    reports("Run `just release 1.2`.", "release", "justfile"),
    reports("Run `just db::seed`.", "db::seed"),
    reports("Run `make test`.", "test", "Makefile", { Makefile: "test\\:unit: build\n" }),
    reports(`## Web\n\nFrom the repository root:\n\n${block("pnpm dev")}`, "dev", "package.json"),
    {
      ...silent(block("pnpm build", "pnpm dev", "pnpm e2e"), {
        "packages/web/package.json": manifest("web", ["dev", "e2e"]),
      }),
      problems: [{ text: "dev" }, { text: "e2e" }],
    },
    reports("Tabs.", "upload", "Makefile", {
      "CLAUDE.md": "Tabs.\n",
      ".claude/commands/ship.md": "Run `make rust`, `make check` and `make upload`.\n",
    }),
    reports("Run `bun test`.", "test", "package.json", withScripts({ test: "vitest" })),
    reports(
      "Run `bun test` (it lints too).",
      "test",
      "package.json",
      withScripts({ test: "bun lint && bun test" }),
    ),
    reports(
      block("pnpm setup  — a wizard"),
      "setup",
      "package.json",
      withScripts({ setup: "node a.js" }, "pnpm@10.1.0"),
    ),
    reports(
      "Run `pnpm deploy`.",
      "deploy",
      "package.json",
      withScripts({ deploy: "wrangler" }, "pnpm@10.1.0"),
    ),
    reports("Tabs.", "test:debug", "package.json", {
      "package.json": manifest("root", ["test:unit", "test:watch"]),
      "CLAUDE.md": "Tabs.\n",
      ".claude/rules/testing.md": `${long}${block("pnpm test:unit", "pnpm test:watch", "pnpm run test:debug")}\n`,
    }),
    reports("Tabs.", "changeset", "package.json", { ".claude/rules/tool.md": "Run `npm run changeset`.\n" }),
    { name: "no makefile", files: goProject, problems: [{ messageId: "missingFile", text: "build" }] },
  ],
});

it("says which manifest it could not read", async () => {
  const files = { "package.json": '{ "scripts": {', "AGENTS.md": "Run `npm run lint`.\n" };
  const linter = createLinter({ extends: [], rules: { "references/missing-script": "warn" } });
  const { problems, checks, notices } = await linter.lint(overlay(null, files));
  expect(problems).toEqual([]);
  expect(notices).toMatchObject([{ message: expect.stringContaining("package.json is not valid JSON") }]);
  expect(checks.find(({ rule: id }) => id === "references/missing-script")).toMatchObject({
    status: "skipped",
    reason: "commands not checked: package.json is not valid JSON",
  });
});
