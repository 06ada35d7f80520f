import { createLinter, overlay } from "loadlint";
import { RuleTester } from "loadlint/testing";
import { expect, it } from "vitest";
import rule from "./rule.ts";

const project = {
  "package.json": "{}",
  "src/index.ts": "",
  "src/auth/login.ts": "",
  "docs/setup.md": "",
  "scripts/build.sh": "",
  "config/base.yaml": "",
  "tools/lint.py": "",
};
const fence = (language, ...lines) => ["```" + language, ...lines, "```"].join("\n");
const repository = (text, files = {}) => ({ ...project, "AGENTS.md": `${text}\n`, ...files });
const silent = (text, files) => ({ name: text, files: repository(text, files) });
const reports = (text, paths, files) => ({
  name: text,
  files: repository(text, files),
  problems: [paths].flat().map((path) => ({ text: path })),
});
const corrects = (text, fixed, files) => ({
  name: text,
  files: repository(text, files),
  problems: [{ messageId: "wrongCase", fixes: [{ safety: "safe" }] }],
  output: `${fixed}\n`,
});
const suggests = (text, files) => ({
  name: `only suggests a spelling for ${JSON.stringify([text, files])}`,
  files: repository(text, files),
  problems: [{ messageId: "wrongCase", fixes: [{ safety: "suggestion" }] }],
});
const stale = "Sessions live in `src/auth/session.ts`.\n";
const inFile = (path, files = {}) => ({ ...silent("Tabs.", { [path]: stale, ...files }), name: path });
const inSkill = (text, files = {}) => ({
  "CLAUDE.md": "Tabs.\n",
  ".claude/skills/ship/SKILL.md": `---\nname: ship\ndescription: Ship it.\n---\n\n${text}\n`,
  ".claude/skills/ship/scripts/tag.sh": "",
  ...files,
});
const quietSkill = (text, files) => ({
  ...silent("Tabs.", inSkill(text, files)),
  name: `in a skill: ${text}`,
});
const drawing = fence("", "src/", "├── auth/", "├── jobs/", "└── index.ts");
const workspace = { "packages/cli/src/run.ts": "", "packages/web/src/app.ts": "" };
const crates = {
  "crates/one/src/lib.rs": "",
  "crates/two/src/lib.rs": "",
  "crates/three/src/parse.rs": "",
  "crates/three/src/print.rs": "",
};
const inCrate = (text) => ({ ...crates, "crates/three/AGENTS.md": `${text}\n` });
const accurate = "See `src/index.ts`, `docs/setup.md` and `tools/lint.py`.\n\n## More\n\n";
const more = "See `src/read.ts` and `src/write.ts`.\n\n";
const long = "Keep each function short, and give it one job.\n\n".repeat(25);
const own = { "src/price-list.ts": "", "src/cart/line-item.ts": "" };
const tied = `${long}Start from \`src/price-list.ts\` and \`src/cart/line-item.ts\`. `;
const sources = { "src/read.ts": "", "src/write.ts": "" };
const tester = new RuleTester();

tester.run("references/missing-path", rule, {
  valid: [
    // Paths that resolve.
    silent("Start at `src/index.ts`, `./src/auth/`, `/docs/setup.md` and `login.ts`."),
    silent("See `src/index.ts:12`, `src/index.ts:main()`, `src/index.ts#L4` and `docs/setup.md#install`."),
    silent("The command starts in `src/run.ts`.", workspace),
    silent("## `packages/cli`\n\n- `src/run.ts` parses flags", workspace),
    silent("- `packages/web/`\n  - `./src/app.ts` mounts the page", workspace),
    silent(fence("sh", "cd packages/cli", "node src/run.ts"), workspace),
    silent("Read `manual/setup.md`.", { manual: { link: "docs" } }),
    silent("Read `docs/cafe\u0301.md`.", { "docs/caf\u00E9.md": "" }),
    silent("Tabs.", { "src/auth/AGENTS.md": "Read `login.ts`, `../index.ts` and `docs/setup.md`.\n" }),
    silent("Tabs.", inCrate("Each crate starts at `src/lib.rs`.")),
    silent("Tabs.", inCrate("Crate one exports it from `src/lib.rs`.")),

    // Built, ignored or local.
    silent("The bundle is `dist/cli.js`, and types go in `src/generated/api.ts`."),
    silent("Keys are in `config/keys.yaml`.", { ".gitignore": "keys.yaml\n" }),
    silent("Read `src/auth/schema.ts`.", { "src/.gitignore": "auth/schema.ts\n" }),
    silent("Open `docs/api/`.", { ".gitignore": "/docs/api/\n" }),
    silent("Set it in `.env`, `config/app.local.yaml` or `~/.config/app/settings.json`."),
    silent("Edit `config/site.yaml`.", { "config/site.example.yaml": "" }),

    // Not paths.
    silent("Tests are `src/**/*.test.ts`, `src/<area>/index.ts`, `src/{a,b}.ts` and `src/$AREA/main.ts`."),
    silent("Follow `src/features/my-feature/index.ts`, `docs/adr/NNNN-title.md` and `src/path/to/file.ts`."),
    silent("Keep src/client and src/server apart, and read/write code too."),
    silent("We accept `application/json`, `linux/amd64`, `and/or`, `CI/CD` and `origin/main`."),
    silent(
      "Import `@scope/pkg/util.js`, `node:fs/promises`, `lodash/fp`, `@/lib/db.ts` and `./auth/login.js`.",
    ),
    silent("Import `src/auth/login` or `react-dom/client.js`."),
    silent("Call `GET /docs/search`, `/api/v1/users` or `https://example.com/src/app.ts`."),
    silent("The server answers `tools/list`."),
    silent("We use `Node.js`, `Next.js` and `res.json`, beside `src/index.ts`."),
    silent("## Branches\n\n- `docs/` for pages, as in `docs/fix-typo`\n- `perf/` for speed"),
    silent("Keep one `.test.ts` beside `src/index.ts`."),
    silent(fence("ts", 'import { a } from "./src/gone.ts";')),
    silent(`${accurate}Name files in kebab-case, as \`price-list.ts\` does.`),
    silent(`${accurate}Dateien klein schreiben (etwa \`price-list.ts\`).`),
    silent(`${accurate}Progress is kept in \`last-run.json\`.`),
    silent("Totals come from `price-list.ts`."),
    silent("Read docs/setup.md.", { "docs/setup.md": stale }),

    // Somewhere else.
    silent("The codec is `src/codec/core.c`.", { ".gitmodules": '[submodule "c"]\n\tpath = src/codec\n' }),
    silent("The codec is `src/codec/core.c`.", { "src/codec/.git": "gitdir: x" }),
    silent("See `../billing/src/invoice.ts`."),
    silent("In the billing repo, see `src/invoice.ts`."),
    silent("The schema is `docs/schema.md` in that repository."),
    silent("This mirrors Vite's `src/node/server.ts`."),
    silent(fence("sh", "git clone https://example.com/billing.git", "cd billing", "", "./scripts/seed.sh")),

    // Said not to be there.
    silent("Do not create `src/utils.ts`."),
    silent("Never add a `src/helpers/` folder."),
    silent("There is no `src/main.ts`."),
    silent("Such tests belong in `src/cart.test.ts` (no such file exists yet)."),
    silent("| Kind | File |\n| - | - |\n| Generated types | `src/types.ts` |"),
    silent("`docs/api.md` will be created by the first release."),
    silent("Create `src/auth/token.ts`. Then export `src/auth/token.ts` from the index."),
    silent("The build writes its table to `docs/sizes.md`."),
    silent("`src/legacy.ts` was removed."),
    silent("The login code moved from `src/login.ts` to `src/auth/login.ts`."),
    silent("Read `docs/notes.md` if it exists."),
    silent("Use short names, e.g. `src/cart.ts`."),
    silent("- ❌ `src/auth/Helpers.ts`\n- ✅ `src/auth/helpers.ts`"),
    silent("## Planned\n\n- `src/billing/invoice.ts`"),
    silent("The generator creates:\n\n- `src/routes.ts`"),
    silent(fence("sh", "mkdir docs/api", "cp config/base.yaml config/dev.yaml", "cat config/dev.yaml")),
    silent(fence("sh", "node src/index.ts src/input.ts > docs/report.md")),
    silent(fence("sh", "cat > notes <<EOF", "./scripts/gone.sh", "EOF")),

    silent("Dropped the two old helpers of the importer: `sync_all.py`, `tools/probe.py`."),
    silent("`src/big.ts` was too long."),
    silent("The parser was promoted from `src/parser.ts`."),
    silent("`tools/fuzz.py` is left out."),
    silent("## Recent changes\n\n### May\n\nTidied `src/cart.ts`."),
    silent("Example:\n\n- `src/cart.ts`"),
    silent("把结果保存为 `docs/notes.md`。"),
    silent("Der Befehl erzeugt die Datei `src/routes.ts` und das ist gut."),
    silent("ห้ามอ้างอิง `docs/notes.md` ในงานนี้"),

    silent("The old front end (`src/admin.ts`) is archived."),
    silent("(Naming it per tool instead — `config/tool.yaml` — breaks discovery.)"),
    silent("Import the helpers from `src/auth/login.js`."),
    silent("## Adding a new command\n\n1. `src/command.ts`\n2. Cover it in `src/newcommand_test.ts`"),
    silent("Checks are in `tools/test_provider/run.py` and `tools/path_to_check.py`."),
    silent("| Notes | `docs/qa-notes/` |\n| - | - |\n\nLoad `docs/memory/facts.md`."),

    silent("| Styles | One config; dead `src/index.css` removed |\n| - | - |"),
    silent(
      `${accurate}${more}## In libkiln\n\n${["fire", "cool", "glaze", "trim"].map((name) => `- \`src/${name}.ts\``).join("\n")}`,
      sources,
    ),

    silent(`<acme-boost-guidelines>\n\n${stale}\n</acme-boost-guidelines>`),
    silent(`<!-- BEGIN:acme-rules -->\n${stale}<!-- END:acme-rules -->`),
    silent("Messages are in `src/inbox/`.", { ".gitignore": "src/inbox/*.json\n" }),
    silent(fence("", "docs/", "├── setup.md", "└── lessons/")),
    silent("Tabs.", { ".claude/rules/docs.md": `${drawing}\n\n- \`setup.md\`\n- \`overview.md\`\n` }),

    // Places to be filled, and stand-ins.
    silent("Sketches go in `docs/sketches/`."),
    silent("Shared state: `src/store/`. Dumps: `config/backups/`. Position: `config/sync-state.json`."),
    silent("Deployments use `config/v1`."),
    silent("Start from `src/index.ts`, `.acme/plan.md` and `docs/NN_title.md`."),
    silent("Run `pytest tools/test_particular_file.py`."),
    silent("See `docs/Release notes.txt`."),
    silent("Use `src/index.ts` with `main.ts` or `start.ts`."),

    silent(fence("sh", "# One file", "pytest tools/test_user.py")),
    silent("~~`src/cart.ts`~~"),

    // Written for another project.
    silent(`The installer copies this guide into each repository.\n\n${stale}`),
    inFile("create/template-vue/AGENTS.md"),
    inFile("templates/shop/AGENTS.md"),
    inFile("src/assets/AGENTS.md"),
    inFile("archive/2020/AGENTS.md"),
    inFile("kit/AGENTS.md", { "kit/SKILL.md": "" }),
    inFile("kit/app/AGENTS.md", { "kit/cookiecutter.json": "{}" }),
    silent("Pages are `src/home.vue`, `src/about.vue` and `src/shop.vue`."),
    silent("| Page |\n| - |\n| `setup.md` |\n| `index.ts` |\n| `LINT.py` |"),

    silent("Buttons are `src/a.vue`, `src/b.vue`, `src/c.vue` and `src/d.vue`."),
    silent(`${accurate}## Naming\n\n- Parts: \`price-list.ts\`\n- Views: \`src/PascalCase.ts\``),
    silent(`${accurate}The notes folder (\`api-notes.md\`, \`odd-bugs.md\`) is elsewhere.`),
    silent("Tabs.", { ".claude/rules/tool.md": "Restart after a change in `scripts/modules`.\n" }),

    // Installed, copied or generated.
    inFile(".claude/rules/pack.md", {
      ".claude/rules/pack.md": `${long}Start at \`src/index.ts\`. ${stale}`,
    }),
    inFile("docs/AGENTS.md", { ".gitattributes": "\uFEFFdocs/*.md linguist-generated=true\r\n" }),
    silent("- `src/`: type tests (`.types-d.ts`)", { "src/cart.types-d.ts": "" }),
    inFile("docs/api/AGENTS.md", { ".gitattributes": "AGENTS.md -diff linguist-generated\n" }),
    { ...quietSkill(`${long}Run \`scripts/push.sh\`.`), name: "a long skill that names nothing here" },

    // Nothing vouches for it.
    silent(long + fence("sh", "pytest tools/test_login.py")),
    {
      ...silent("Tabs.", { "apps/AGENTS.md": `${fence("sh", "cd apps/web")}\n` }),
      name: "a folder that is yet to be filled",
    },
    silent(`${long}${accurate}Check it with the plugin's helper, which is \`check-hooks.ts\`.`),
    silent("| Folders | kebab-case | `src/price-search/` |\n| - | - | - |"),

    // Skills.
    quietSkill("Run `scripts/tag.sh`."),
    quietSkill(long + stale),
    quietSkill(`${accurate}- [ ] Wire up \`src/auth/session.ts\``),
    quietSkill("Run `scripts/push.sh`.", { "skills-lock.json": '{ "skills": { "ship": {} } }' }),

    // Plain text.
    silent("- Prefixes are feat/ and perf/"),
    silent("Tests are in src/__tests__/cart.ts and src/*/index.ts, as example.com/src/a.ts shows."),
    silent("- Node.js\n- index.ts\n- Vue.js"),
    silent("Ask @docs/team, and import @acme/ui.js or @/lib/db.ts."),
    silent("Tabs.", { "CLAUDE.md": "@docs/gone.md\n" }),

    // Drawings.
    silent(fence("", "src/", "docs/", "recipes/")),
    silent(fence("", "src/  # read.ts, write.ts, auth.ts", "docs/"), sources),
    silent(`Give each feature this shape:\n\n${drawing}`),
    silent(`## Suggested layout\n\n${drawing}`),
    silent(fence("", "src/", "├── auth/", "├── hooks/", "└── index.ts")),
    silent(fence("", "your-app/", "├── src/", "├── docs/", "└── jobs/")),
    silent(fence("", "lantern/", "├── src/", "│   ├── auth/", "│   └── index.ts  # entry", "└── docs/")),
    silent(fence("", "src/", "├── index.ts", "├── routes.ts  # generated", "└── ...")),
    silent(fence("", "my-app/", "├── app/", "│   └── page.tsx", "└── public/")),
    silent(fence("", "src/  # read.ts, write.ts, login.ts, data.json", "docs/"), sources),
    silent(fence("", "src/  # like Vue.js, one.ts and two.ts", "docs/"), sources),
    { name: "the text of a link", files: repository("See [`docs/gone.md`](docs/gone.md).") },
  ],
  invalid: [
    reports("Sessions live in `src/auth/session.ts`.", "src/auth/session.ts"),
    reports("🔑 See `src/auth/session.ts:40`.", "src/auth/session.ts"),
    reports("Handlers are in `src/handlers/`.", "src/handlers/"),
    reports("Handlers are in `src/handlers`.", "src/handlers"),
    reports("Limits are set in `config/limits.yaml`.", "config/limits.yaml"),
    reports("Routing is defined in `server/routes.ts`.", "server/routes.ts"),
    reports("Read `ARCHITECTURE.md` first.", "ARCHITECTURE.md"),
    reports("Tests live in `tests/`.", "tests/"),
    reports("Lint rules are set by `.eslintrc.json`.", ".eslintrc.json"),
    reports("- `src/`: code\n- `examples/`: samples", "examples/"),
    reports("| Area | File |\n| - | - |\n| Cart | `src/cart.ts` |", "src/cart.ts"),
    reports("## `packages/cli`\n\nFlags: `src/flags.ts`.", "src/flags.ts", workspace),
    reports("Types are generated from `src/schema.ts`.", "src/schema.ts"),
    reports("Do not edit `src/schema.ts` by hand.", "src/schema.ts"),
    reports("Add a route to `src/routes.ts`.", "src/routes.ts"),
    reports("Run `./scripts/release.sh --dry`.", "./scripts/release.sh"),
    reports(fence("bash", "python tools/seed.py --all", "pip install -r requirements.txt"), [
      "tools/seed.py",
      "requirements.txt",
    ]),
    reports(fence("console", "$ bash \\", "  scripts/ship.sh", "src/output.ts"), "scripts/ship.sh"),
    reports("> 1. Run:\n>\n>    ```sh\n>    ./scripts/ship.sh\n>    ```", "./scripts/ship.sh"),
    reports(fence("sh", "cd packages/api && npm test"), "packages/api", workspace),
    reports(fence("", "src/", "├── auth/", "│   └── logout.ts", "└── index.ts"), "logout.ts"),
    reports(fence("text", "src/", "  auth/", "  jobs/", "    mail.ts"), "jobs/"),
    reports(fence("", ".", "|-- src/", "|   `-- main.ts", "`-- docs/"), "main.ts"),
    reports(fence("", "src/  # read.ts, write.ts, seek.ts", "docs/"), "seek.ts", sources),
    reports(fence("", "src/", "├── auth/", "└── read.ts, seek.ts, write.ts"), "seek.ts", sources),
    reports(`${accurate}Totals come from \`price-list.ts\`, not from the cart.`, "price-list.ts"),
    reports("| Task | File |\n| - | - |\n| Create a release | `docs/releasing.md` |", "docs/releasing.md"),
    reports("Update `ROADMAP.md` when a feature ships.", "ROADMAP.md"),
    reports(drawing, "jobs/"),
    reports("Layout: `src/`, `docs/`, `infra/`, `tools/`", "infra/"),
    reports("- Code: `src/`\n- Pages: `docs/`\n- Checks: `tools/`\n- Helpers: `src/utils/`", "src/utils/"),
    {
      name: "a folder that has left src/",
      files: { "AGENTS.md": `${long}- **Sign-in** (\`src/auth/\`)\n`, "app/auth/login.ts": "" },
      problems: [{ text: "src/auth/" }],
    },
    reports("If you are new here and have not yet met the code, then read `TOUR.md` first.", "TOUR.md"),
    {
      ...reports("Tabs.", "src/auth/session.ts", { ...own, ".claude/rules/own.md": tied + stale }),
      name: "a long rule file that is tied to this repository",
    },
    {
      ...reports("Tabs.", "src/auth/session.ts", {
        "docs/AGENTS.md": stale,
        ".gitattributes": "*.md linguist-generated\ndocs/AGENTS.md -linguist-generated\n",
      }),
      name: "a file that a later line of .gitattributes takes back",
    },
    reports("Tabs.", "src/auth/session.ts", { ".claude/rules/auth.md": stale }),
    reports(`<!-- acme:start -->\nTabs.\n<!-- acme:end -->\n\n${stale}`, "src/auth/session.ts"),
    reports("- `src/`: code by area (auth/, billing/)", "billing/"),
    reports(fence("sh", "docker compose -f compose.local.yml up"), "compose.local.yml"),
    reports("Tabs.", "references/api.md", inSkill("Read `references/api.md`.")),
    reports("Tabs.", "scripts/push.sh", inSkill("Run `scripts/push.sh`.")),
    reports("Tabs.", "src/auth/session.ts", inSkill(accurate + stale)),
    reports("- docs/setup.md\n- docs/glazes.md", "docs/glazes.md"),
    reports("| File | Job |\n| - | - |\n| login.ts | In |\n| logout.ts | Out |", "logout.ts"),
    reports("Sessions live in src/auth/session.ts.", "src/auth/session.ts"),
    reports("@guides/glazing.md", "guides/glazing.md"),
    reports("登录逻辑位于 `src/auth/session.ts`。", "src/auth/session.ts"),
    reports(
      "It was slow. Sessions live in `src/auth/session.ts`. The rest was removed.",
      "src/auth/session.ts",
    ),
    reports("Read docs/agents/auth.md.", "src/auth/session.ts", { "docs/agents/auth.md": stale }),
    {
      name: "one problem for a folder that is gone",
      files: repository(
        `${accurate}See \`src/jobs/mail.ts\`, \`src/jobs/sync.ts\` and \`src/jobs/tidy.ts\`.`,
      ),
      problems: [{ messageId: "missingFolder", data: { folder: "src/jobs/", count: 3 } }],
    },
    {
      name: "what a rename needs",
      files: repository("Tabs.", { "src/AGENTS.md": "See `auth/session.ts`.\n" }),
      problems: [{ data: { path: "auth/session.ts", target: "src/auth/session.ts", from: "src" } }],
    },
    {
      name: "one problem for a drawing that is out of date",
      files: repository(
        fence(
          "",
          "src/",
          ...["index", "read", "write", "one", "two", "three"].map((name) => `├── ${name}.ts`),
        ),
        sources,
      ),
      problems: [{ messageId: "staleDrawing", data: { count: 3, names: "one.ts, two.ts, three.ts" } }],
    },
    reports("Jobs are in `src/jobs/`, first `src/jobs/mail.ts`.", "src/jobs/"),
    reports("Tabs.", "src/lib.rs", inCrate("Read `src/lib.rs` first.")),
    reports(
      "Tabs.",
      "src/lib.rs",
      inCrate("- `src/parse.rs`: in\n- `src/print.rs`: out\n- `src/lib.rs`: both"),
    ),
    reports("Tabs.", "src/lib.rs", {
      ...inCrate("Read `src/lib.rs`, `src/parse.rs` and `src/print.rs`."),
      "crates/three/demo/src/lib.rs": "",
    }),
    {
      name: "one problem for a path that is named twice, and no guess at a similar name",
      files: repository("See `src/auth/logins.ts`.\n\nEdit `src/auth/logins.ts`."),
      problems: [{ messageId: "missing", line: 1, fixes: [] }],
    },
    {
      name: "a suggestion for the only file of that name",
      files: repository("See `src/login.ts:4` and `./src/login.ts`."),
      problems: [
        {
          messageId: "moved",
          data: { actual: "src/auth/login.ts" },
          fixes: [{ safety: "suggestion", output: "See `src/auth/login.ts:4` and `./src/auth/login.ts`.\n" }],
        },
      ],
    },
    {
      name: "no suggestion where two files have the name",
      files: repository("See `src/login.ts`.", { "tools/login.ts": "" }),
      problems: [{ messageId: "missing", fixes: [] }],
    },
    corrects("See `docs/Setup.md`.", "See `docs/setup.md`."),
    corrects("See `SRC/Auth/` and `./Src/auth`.", "See `src/auth/` and `./src/auth`."),
    corrects("See `Readme.md`.", "See `README.md`.", { "README.md": "" }),
    suggests("See `src/Run.ts`.", workspace),
    suggests("See `docs/Setup.md`.", { "docs/SETUP.md": "" }),
    suggests("Tabs.", { "src/AGENTS.md": "Read `Style.md` first.\n", "style.md": "" }),
    corrects("Run `sh scripts/Build.sh`.", "Run `sh scripts/build.sh`."),
    corrects(fence("", "src/", "└── Index.ts"), fence("", "src/", "└── index.ts")),
  ],
});

it("reports a deleted file whose empty folder is still on the disk", async () => {
  const files = repository("Mail is sent by `src/jobs/mail.ts`.", { "src/jobs/mail.ts": "" });
  const workspace = overlay(overlay(null, files), { "src/jobs/mail.ts": null });
  const linter = createLinter({ extends: [], rules: { "references/missing-path": "warn" } });
  const { problems } = await linter.lint(workspace);
  expect(problems.map(({ data }) => data.path)).toEqual(["src/jobs/mail.ts"]);
});

const parts = Array.from({ length: 10 }, (_, index) => `part${index}.ts`);
const exact = (last) => fence("", ...parts.map((name) => `├── ${name}`), `└── ${last}`);
const withParts = Object.fromEntries(parts.map((name) => [name, ""]));
const routes = (name) =>
  fence("", "src/", "├── (shop)/", `│   ├── ${name}`, "│   └── till.ts", "└── index.ts");
const shop = { "src/(shop)/cart.ts": "", "src/(shop)/till.ts": "" };

new RuleTester().run("references/missing-path", rule, {
  valid: [
    silent("A project has one `GLOSSARY.md` beside `docs/setup.md`."),
    silent("The tool reads `config.yaml`.", { "config.json": "" }),
    silent(exact(".notes/"), withParts),
    silent(exact("skills/  # not here"), withParts),
    silent(routes("cart.ts"), shop),
    silent("`src/auth/login.ts` has it, with `src/auth/keys.ts` and its helpers deleted outright."),
    silent("`src/auth/keys.ts` (with its helpers) was dropped."),
    silent("## Axum conventions\n\n### Layout\n\n- Entry: `src/index.ts`\n- State: `src/state.ts`"),
    silent("Two of the suite fail: `auth/early-throw.js` and `auth/endless-loop.js`."),
    silent("In each folder, read `agents.md` first."),
    silent(
      `${"The hook is slow to start, ".repeat(12)}and fills \`config/hooks.yaml\` from \`src/index.ts\`.`,
    ),
  ],
  invalid: [
    reports("Run `pytest tools/test_login.py` after each change.", "tools/test_login.py"),
    reports(fence("sh", "go test ./src/billing/...", "go test ./src/package/..."), "./src/billing/"),
    reports("Old sessions are removed by `tools/cleanup.py`.", "tools/cleanup.py"),
    reports("Tabs.", "src/auth/session.ts", inSkill(stale)),
    reports("Tabs.", "src/auth/keys.ts", {
      "CLAUDE.md": "Tabs.\n",
      ".claude/rules/keys.md": "Never edit `src/auth/keys.ts`.\n",
    }),
    reports("Finished items in PLAN.md and TODO.md are locked.", "TODO.md", { "PLAN.md": "" }),
    reports("See `HOOKS.md` for what a user can set.", "HOOKS.md"),
    reports("Register the domain in `kiln.yaml`.", "kiln.yaml", { "bot/kiln.json": "" }),
    reports("Follow the pattern in `/doc/style.md`.", "/doc/style.md"),
    reports(`${long}${accurate}Previews: \`share-image.ts\` runs at the edge.`, "share-image.ts"),
    reports(exact("proto/"), "proto/", withParts),
    reports(routes("basket.ts"), "basket.ts", shop),
  ],
});

const studio = { "src/Glazes/a.php": "", "web/package.json": '{"scripts":{"dev":"vite"}}' };

new RuleTester().run("references/missing-path", rule, {
  valid: [
    silent("Tests sit in src/Glazes and src/Kiln.", studio),
    silent("Do not create src/Glaze here.", studio),
    silent("Tests sit in src/Glaze here.", { ...studio, "web/src/Glaze/a.php": "" }),
    silent(fence("sh", "cd web", "npm run dev"), studio),
    silent(fence("sh", "cd frontend", "npm run storybook"), studio),
    silent(fence("sh", "git clone $URL", "cd frontend", "npm run dev"), studio),
    silent(fence("sh", "mkdir frontend", "cd frontend", "npm run dev"), studio),
  ],
  invalid: [
    reports("Tests sit in their src/Glaze folders.", "src/Glaze", studio),
    reports(fence("sh", "cd frontend", "npm run dev"), "frontend", studio),
  ],
});

const python = { "kiln/__init__.py": "", "kiln/fire.py": "", "kiln/glaze/__init__.py": "" };
const hooks = { "packages/ui/hooks/use-cart.ts": "", "packages/ui/src/index.ts": "" };
const guides = { "docs/source/cli.md": "", "docs/api/cli.md": "" };

tester.run("references/missing-path, by what is there", rule, {
  valid: [
    silent(fence("sh", "python -m kiln.fast", "python -m kiln.wire_pb2"), {
      "kiln/__init__.py": "",
      "kiln/fast.pyx": "",
    }),
    silent("It reads the `AUTH/` of a key disc, with `src/index.ts`.", { "auth/a.ts": "" }),
    silent("- `src/auth/`: done\n- `src/index.ts`: done\n- `src/mail/`: phase three, not started"),
    silent("Replaces the former `src/keys.ts` (helpers) and `src/auth/vault.ts` (calls)."),
    silent(`## File naming\n\n${fence("", "src/", "├── index.ts", "├── auth/", "└── billing.ts")}`),
    silent(fence("", "Next.js layout:", "src/", "├── index.ts", "└── auth/")),
    silent("- The model is `~/work/mill/`\n  - `src/auth/filter.ts` filters"),
    silent("Tests use `src/auth/Checker`.", { "src/auth/check.go": "" }),
    silent("The calls are all under `api/v2/orders/`, see `src/index.ts`.", { "api/main.go": "" }),
    silent("No worker exists. When built:\n\n- It lives in `src/auth/worker.ts`"),
    silent("Use `login` from `src/auth/login.js`."),
    silent("- `src/index.ts` starts\n- `src/output/plugin.json` is packed"),
    silent(`## Files created\n\n${fence("", "src/", "├── index.ts", "├── auth/", "└── billing.ts")}`),
    silent(
      ["```markdown", "# Sample", "```sh", "ls", "```", "", "See `src/auth/session.ts`.", "```"].join("\n"),
    ),
    silent("- 2026-02-22: sessions are in `src/auth/session.ts`"),
    silent("In examples/lab, run `./scripts/all.sh`.", { "examples/lab/scripts/all.sh": "" }),
    silent("Notes (in `.notes/`):\n\n- `docs/setup.md`: setup\n- `docs/traps.md`: traps", {
      ".gitignore": ".notes/\n",
    }),
    silent("Tables change through `src/auth/00N_change.ts`."),
    silent(
      `**MANDATORY:** group by domain:\n\n${fence("", "src/", "├── index.ts", "├── auth/", "└── billing.ts")}`,
    ),
    silent("Mirror the source: `src/auth/guard.ts` → `src/auth/guard.test.ts`"),
    silent("Tabs.", {
      "src/mail/AGENTS.md":
        long +
        ["login", "index", "smtp", "pop"].map((name) => `- \`${name}.ts\`: a step\n`).join("") +
        "- `setup.md`: how\n",
    }),
    silent(fence("", "┌──────────┐", "│ src/auth │", "│ Next.js  │", "└──────────┘")),
    silent(fence("", "src/", "  index.ts", "  auth/", "    login.ts", "    SomeGuard.ts", "    refresh.ts")),
    silent("## Anti-patterns\n\n- `src/misc/`: a folder with no subject"),
    silent("It lifts the retry loop out of `src/auth/session.ts`."),
    silent("- `src/index.ts` starts\n- `docs/setup.md` explains\n- `experiments/summary.md` sums up"),
    silent("## Adding a new guard\n\n1. Change `src/index.ts`\n2. See `src/auth/login_newguard.ts`"),
    silent("Billing comes through `src/billing.ts` from the private package."),
    silent("Look at the folders (`src/`, `docs/`, `tools/`, `services/`, etc.) first."),
    silent("Common locations:\n\n- `src/auth/session.ts`\n- `src/index.ts`"),
    silent("Back up `dist/chart/values.yaml`.", { "dist/install.yaml": "" }),
    silent(fence("sh", "python -m kiln.fire", "python -m kiln.glaze", "python -m http.server"), python),
    silent("An example of a type:\n\n`src/auth/session.ts`"),
    silent("- `src/index.ts` starts\n- `src/words.ts` is the word list (if generated)"),
    silent(fence("sh", "npx tsc -p src/X/tsconfig.json")),
    silent(fence("", "src/", "├── login.ts (auth/)", "├── auth/", "└── index.ts")),
    silent(fence("", "src/", "├── auth/", "├── jobs.ts  # (when built)", "└── index.ts")),
    silent("Tabs.", { "docs/AGENTS.md": "- `support.md` - how to ask\n", "SUPPORT.md": "" }),
    silent("Check for `src/auth/session.ts` first."),
    silent("Tabs.", { "CLAUDE.md": `<!-- Generated from AGENTS.md. -->\n\n${stale}` }),
    inFile("internal/embed_templates/AGENTS.md"),
    silent("- `src/auth/mail.ts` sends the mails through our own relay (TODO: set it up)"),
    silent("| Phase | State | Files |\n| - | - | - |\n| Mail | Planned | `src/auth/mail.ts` |"),
    silent("## Out of scope\n\n- `src/auth/mail.ts`"),
    silent("Templates: `feature.md`, `bugfix.md`, `security.md`", { "SECURITY.md": "" }),
    inFile("specs/016-sessions/AGENTS.md"),
    silent("1. Write safety tests (`src/auth/safety.ts`)"),
    silent(`${long}- ✅ \`src/auth/session.ts\` keeps sessions`),
    silent("Tabs.", { "src/AGENTS.md": `${long}The plan is in \`../ROADMAP.md\`.\n` }),
    silent(fence("", "src/", "  auth/", "    login.ts", "    docs/setup.md says why", "  index.ts")),
    silent("Run `python -m kiln.your_module`. Never run `python -m kiln.cool`.", python),
    silent("New hooks go in `packages/ui/src/hooks/`.", { "packages/ui/src/index.ts": "" }),
  ],
  invalid: [
    reports("Run `scripts/seed.sh` to fill the database (if empty).", "scripts/seed.sh"),
    reports("Run `scripts/db.sh` if Postgres is not started.", "scripts/db.sh"),
    reports("Split large handlers and keep SQL out of `src/auth/routes.ts`.", "src/auth/routes.ts"),
    reports("Write tests with the helpers (`src/auth/helpers.ts`).", "src/auth/helpers.ts"),
    reports("Check whether `src/auth/billing.ts` needs the same change.", "src/auth/billing.ts"),
    ...["## Project structure and naming", "The required files are:"].map((lead) =>
      reports(`${lead}\n\n${fence("", "src/", "├── index.ts", "├── auth/", "└── billing.ts")}`, "billing.ts"),
    ),
    reports(
      ["````", "```markdown", "```sh", "````", stale, "```", "ls", "```"].join("\n"),
      "src/auth/session.ts",
    ),
    reports("Tabs.", "src/auth/session.ts", {
      "CLAUDE.md": `@AGENTS.md\n\nDo not edit the lock file. ${stale}`,
    }),
    { ...inFile("packages/email_templates/AGENTS.md"), problems: [{ text: "src/auth/session.ts" }] },
    {
      files: repository("The form is `src/auth/login.tsx`."),
      problems: [{ messageId: "near", data: { actual: "src/auth/login.ts" } }],
    },
    {
      name: "a drawing of the file's own folder, which another folder fits better",
      files: repository("Tabs.", {
        "src/i18n/AGENTS.md": fence("", "i18n/", "├── main.ts", "└── auth/", "    └── login.ts"),
        "src/i18n/main.ts": "",
      }),
      problems: [{ data: { target: "src/i18n/auth" } }],
    },
    reports(fence("sh", "python -m kiln.cool --fast"), "kiln.cool", python),
    reports("- `src/server.ts` serves\n- `src/routes.ts` routes\n- `src/login.ts` logs in", [
      "src/server.ts",
      "src/routes.ts",
      "src/login.ts",
    ]),
    reports(fence("", "src/", "├── auth/  # login.ts, logout.ts", "└── index.ts"), "logout.ts"),
    ...[
      ["New hooks go in `packages/ui/src/hooks/`.", hooks, "packages/ui/hooks/"],
      ["Flags are listed in the guide `docs/sources/cli.md`.", guides, "docs/source/cli.md"],
    ].map(([text, files, twin]) => ({
      ...silent(text, files),
      problems: [{ messageId: "near", fixes: [{ safety: "suggestion", title: `Change it to ${twin}` }] }],
    })),
  ],
});
