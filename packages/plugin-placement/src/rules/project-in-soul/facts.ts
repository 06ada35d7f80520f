import { anyPhrase, CODE, MENTION, type Sentence } from "@loadlint/prose";

/** Something in a text that ties it to one codebase. */
export interface ProjectFact {
  /** What it is, with its article: "a path". */
  kind: string;
  text: string;
}

const COMMAND = anyPhrase(String.raw`
  (?:npm|pnpm|yarn|bun) (?:run \S+|test|start|install|ci|build|dev|lint|exec), npx \S+, cargo (?:build|test|run|check|clippy|fmt),
  go (?:test|build|run|vet|generate) [.-]\S*, docker[ -]compose (?:up|down|run|build|exec), docker (?:build|run),
  kubectl \w+, helm (?:upgrade|install), terraform (?:apply|plan|init), gradlew \w+, (?:mvn|gradle) (?:clean|test|build|install|verify|package),
  (?:uv|poetry) (?:run|sync|install), pip install -\S+, pytest -\S+, python3? (?:-m \w+|\S+\.py), bundle exec, rails (?:s|server|test|db:\w+),
  mix (?:test|deps\S+|ecto\S+|phx\S+), dotnet (?:build|test|run), php artisan, composer install, flutter (?:run|test|build),
  (?:fly|wrangler|vercel|netlify|firebase|cdk|serverless) deploy, alembic upgrade, prisma (?:migrate|generate), bazel (?:build|test)`);
/** These are everyday words unless they are set as code. */
const COMMAND_IN_CODE =
  /^(?:\$ )?(?:(?:make|just|task|rake|tox|nox|go|swift|zig|deno|buf|cmake|pnpm|yarn) [\w-]+|pytest\b|\.\/\S+)/;

const PATH =
  /(?<![\w./~:@$-])(?:\.\/[\w.-]+|(?:src|lib|apps?|packages|services|tests?|specs?|scripts|cmd|internal|pkg|crates|config|db|migrations|infra|deploy|docs|components|frontend|backend|server|client|web|api|\.github)\/[\w./*-]*|[\w.-]{1,60}(?:\/[\w.-]{1,60}){1,12}\.[a-z]{1,5}\b)/g;
const PROJECT_FILE =
  /\b(?:package\.json|tsconfig\.json|pyproject\.toml|Cargo\.toml|go\.mod|pom\.xml|Gemfile|Makefile|Dockerfile|requirements\.txt|manage\.py|settings\.py|schema\.prisma|(?:docker-)?compose\.ya?ml|\w+\.config\.[cm]?[jt]s)\b|\.env\.\w+/;
const AGENTS_OWN =
  /^(?:memor(?:y|ies)|skills|notes|journal|workspace|\.hermes|\.openclaw)\/|(?:SOUL|MEMORY|USER|AGENTS|CLAUDE|SKILL)\.md$|^[\w-]+\.(?:com|org|io|net|dev)\/|\.js\//;

const PATTERNS: [kind: string, pattern: RegExp][] = [
  ["a port", /\bports? :?\d{2,5}\b|\b(?:localhost|127\.0\.0\.1|0\.0\.0\.0):\d+|\bon :\d{4,5}\b/i],
  ["a local address", /\bhttps?:\/\/(?:localhost|[\w.-]{1,80}\.(?:local|test|internal)\b|staging\.)/],
  [
    "a route",
    /\b(?:GET|POST|PUT|PATCH|DELETE) \/\S*|(?<![\w/.~])\/(?:api|v\d)\/[\w/:{}-]+|(?<![\w/.~])\/[\w/-]{1,60}(?= (?:endpoint|route))/,
  ],
  [
    "an environment variable",
    /\b(?!HERMES_|HEARTBEAT_|NO_REPLY)[A-Z][A-Z\d]{1,30}(?:_[A-Z\d]{1,30}){1,6}\b(?!\.md)/,
  ],
  ["a project file", PROJECT_FILE],
];

const SCHEMA_OR_BRANCH = anyPhrase(String.raw`
  ${CODE}+ (?:table|column|schema|collection|namespace|bucket|queue|cluster|branch|package|module|service|class), [a-z]+_\w+ (?:table|column),
  (?:table|column|branch(?:es)?(?: off| from)?) ${CODE}+, (?:name|prefix|start) (?:\w+ ){0,2}branch(?:es)?, branch(?:es| names?) (?:are|start|follow|use|must|look),
  (?:prs?|pull requests?) (?:\w+ )?(?:against|target|into|to) (?:the )?(?:${CODE}+|develop|staging|main|master), branch (?:off|from) (?:develop|main|master)`);

const TECHNOLOGY =
  /\b(?:TypeScript|JavaScript|Python|Java|Kotlin|Scala|Ruby|PHP|Elixir|Node(?:\.js)?|Deno|Django|Flask|FastAPI|Rails|Laravel|Phoenix|Spring|Next\.js|Nuxt|Vue|Svelte(?:Kit)?|Angular|Tailwind|Redux|Zustand|Prisma|Drizzle|SQLAlchemy|Postgres(?:QL)?|MySQL|SQLite|MongoDB|DynamoDB|Redis|Kafka|RabbitMQ|Celery|GraphQL|gRPC|Docker|Kubernetes|Terraform|AWS|GCP|Azure|Vercel|Heroku|Supabase|Firebase|Stripe|Jest|Vitest|Playwright|Cypress|RSpec|pytest|ESLint|Prettier|Biome|Vite|[Ww]ebpack|Gradle|Maven|Flutter|GitHub Actions|Jenkins|p?npm|[Yy]arn)\b|(?<=\w )(?:Go|Rust|React|Swift|Express)\b/;
const OURS = anyPhrase(String.raw`
  our, we(?:'re| are| use| run| deploy| build| host| store| write| ship| test), this (?:project|repo|repository|codebase|monorepo|app|service),
  the (?:project|repo|codebase|monorepo|app|service|front-?end|back-?end|api|database|stack|site|server|dashboard|worker|client) (?:is|\w+s),
  (?:tests|migrations|styles|components|deploys|builds) (?:are|use|run|go), stack(?=:)`);
const IN_THIS_PROJECT = /\b(?:in|for) this (?:project|repo|repository|codebase|monorepo)\b/;

const HOLDS_ANYWHERE = anyPhrase(String.raw`
  (?:any|every|each|whatever|whichever|a new|an unfamiliar) (?:project|repo|repository|codebase|machine|language|stack)(?:'s)?,
  (?:ask|confirm|check with \w+) (?:first|before), without (?:asking|permission|confirm\w+), belongs? in, destructive`);

function pathIn(text: string): string | undefined {
  for (const [path] of text.matchAll(PATH)) {
    // "client/server" and "docs/tests" are pairs of words.
    const isWordPair =
      /^[a-z]+\/(?:server|client|backend|frontend|tests?|docs|code|mobile|apps?|or)\.?$/.test(path);
    if (!isWordPair && !AGENTS_OWN.test(path)) return path.replace(/\.$/, "");
  }
  return undefined;
}

/** The first project fact in some text that is code, or prose with its quotations blanked out. */
export function literalFactIn(text: string, code: readonly string[]): ProjectFact | undefined {
  const command = COMMAND.exec(text)?.[0] ?? code.find((span) => COMMAND_IN_CODE.test(span));
  if (command) return { kind: "a command", text: command };
  for (const [kind, pattern] of PATTERNS) {
    const match = pattern.exec(text);
    if (match) return { kind, text: match[0] };
  }
  const path = pathIn(text) ?? code.find((span) => /^\w[\w./-]*\/$/.test(span) && !AGENTS_OWN.test(span));
  return path === undefined ? undefined : { kind: "a path", text: path };
}

export function factIn({ plain, text }: Sentence): ProjectFact | undefined {
  if (HOLDS_ANYWHERE.test(plain) || /^(?:user|you|assistant|human|me):/.test(plain)) return undefined;
  const used = text.replace(/[^]/g, (character, at: number) => (plain[at] === MENTION ? " " : character));
  const code = Array.from(plain.matchAll(/`+/g), ({ 0: span, index }) =>
    text.slice(index, index + span.length),
  );
  const literal = literalFactIn(used, code);
  if (literal) return literal;
  const technology = OURS.test(plain) ? TECHNOLOGY.exec(used)?.[0] : undefined;
  if (technology) return { kind: "a technology", text: technology };
  const convention = SCHEMA_OR_BRANCH.exec(plain) ?? IN_THIS_PROJECT.exec(plain);
  if (!convention) return undefined;
  return {
    kind: "a convention",
    text: text.slice(convention.index, convention.index + convention[0].length),
  };
}
