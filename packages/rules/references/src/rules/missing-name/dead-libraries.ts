import type { Range } from "@loadlint/core";
import { addTo, isWithin, wordSet } from "@loadlint/kit";
import { anyOf } from "../../excuses/phrases.ts";
import { endOf, type Snippet } from "../../reading/passages.ts";
import type { Repository } from "../../repository/repository.ts";
import { CODE, escaped, search } from "../../stale/contents.ts";
import { declarationsOf, familiesOf, keyOf } from "../../stale/declared/index.ts";
import { inReach, ownFilesNamed } from "../../stale/projects.ts";
import type { Scope } from "../../stale/scope.ts";
import { isAside, isInStack, MOST_MENTIONS, type Named, statementAt } from "../../stale/statements.ts";

/** Libraries whose name means nothing else, is part of their package's, and that no framework brings along. */
const LIBRARIES = [
  {
    manifests: ["package.json"],
    names: wordSet(`
      prettier eslint biome oxlint jest vitest mocha cypress puppeteer supertest husky storybook
      tailwind radix mantine chakra daisyui recharts lucide framer zustand redux jotai mobx recoil pinia vuex swr
      tanstack prisma drizzle typeorm sequelize mongoose knex kysely fastify hono nestjs trpc axios zod formik lodash
      dayjs i18next winston pino bullmq flexsearch dexie nodemailer multer msw luxon tiptap codemirror leaflet gsap
      openai stripe supabase firebase sentry twilio sendgrid posthog mapbox langchain
    `),
  },
  {
    manifests: ["pyproject.toml", "requirements.txt"],
    names: wordSet(
      "flask django fastapi streamlit sqlalchemy sqlmodel alembic celery structlog loguru langgraph typer",
    ),
  },
  { manifests: ["go.mod"], names: wordSet("cobra viper gorm testify zerolog logrus") },
  { manifests: ["Cargo.toml"], names: wordSet("axum actix tokio diesel ratatui") },
];

/** A file that lacks more of its libraries than this describes a plan, or the projects that it helps to make. */
const MOST_DEAD = 2;
const REACH = 2000;

const WORD =
  /(?<![\w./@-])(?:@[a-z][\w-]{0,60}\/)?[A-Za-z][\w-]{1,60}(?![\w-]|\.\w)|(?<=[a-z]\/)[A-Z]\w{1,60}/g;
const PACKAGE = /^(@[^/]+|[a-z][a-z\d]*)[/-]([a-z\d-]+)$/;
const SETTINGS =
  /\.(?:jsonc?|ya?ml|toml|ini|cfg|mod|sh|html|gradle|kts|xml)$|requirements.*\.txt$|config\.\w+$|setup\.py$|(?:^|\/)\.?[^./]+$/;

/** The sentence rules the library out, offers it, or compares it with something. */
const NO_CLAIM = anyOf(
  String.raw`\b(?:no|not|never|nor|none|avoid|without|instead|rather|over|or|if|when|consider|optional(?:ly|(?! [a-z]+\)))|recommend\w*|prefer\w*|add)\b|n't`,
  String.raw`\b(?:replac\w+|alternative|vs|like|style|compatible|inspired|equivalent|supports?|later|todo|devtools)\b|[❌✗🚫不无없]`,
  String.raw`\b(?:pas|sans|sin|sem|não|kein\w*|ohne|senza)\b|без|なし`,
);

/** "Search: FlexSearch" and "We use Zustand" */
const INTRODUCES = /^[\w /-]{1,30}: $|\b(?:[Ww]e use|[Uu]ses) $/;

const manifestsFor = (word: string) =>
  LIBRARIES.find(({ names }) => names.has(word.toLowerCase()))?.manifests;

const isKnown = (word: string): boolean => manifestsFor(word) !== undefined;

/** A library of another language, or one beside no manifest, may be that of a part that is kept elsewhere. */
const hasManifestFor = (scope: Scope, word: string): boolean =>
  inReach(scope, ownFilesNamed(scope.repository, manifestsFor(word) ?? [])).some((path) =>
    scope.homes.some((home) => isWithin(path, home)),
  );

const isDeclared = (repository: Repository, word: string): boolean =>
  declarationsOf(repository).has(keyOf(word)) ||
  (isKnown(word) && declarationsOf(repository).has(`${keyOf(word)}css`));

/** Whether a word has the name of a package that goes with the project's others, as `fastify-piscina` does. */
function isOfFamily({ repository, document }: Scope, word: Snippet): boolean {
  const [, family, rest = ""] = PACKAGE.exec(word.text) ?? [];
  if (!family || !familiesOf(repository).has(family)) return false;
  const marks = `${document.text[word.start - 1]}${document.text[endOf(word)]}`;
  return marks === "``" || (marks === "()" && isDeclared(repository, rest));
}

/** Whether it is introduced as the project's, or stands among its libraries in a list of the stack or in one passage. */
function isListed({ repository, document }: Scope, { text, start, statement }: Named): boolean {
  const declaredIn = ([from, to]: Range) =>
    [
      ...new Set(document.text.slice(Math.max(from, start - REACH), Math.min(to, start + REACH)).match(WORD)),
    ].filter((word) => isDeclared(repository, word));
  if (isInStack(statement)) return declaredIn(statement.passage.section).length >= 2;
  if (!isKnown(text)) return document.text[start - 1] === "(";
  return INTRODUCES.test(statement.before) || declaredIn(statement.passage.range).some(isKnown);
}

function isUnused(scope: Scope, name: string): boolean {
  const spelled = escaped(name).replaceAll("-", "[_/.-]?");
  const anywhere = new RegExp(spelled, "i");
  // The code of a library's successor often names it in a comment.
  const imported = String.raw`(?:\b(?:from|import|require|use)\b[ ("'@]+|//)[\w./@-]{0,80}${spelled}`;
  return (
    !scope.repository.files.glob("**").some((path) => anywhere.test(path)) &&
    search(scope, anywhere, SETTINGS, 1)?.length === 0 &&
    search(scope, isKnown(name) ? new RegExp(imported, "i") : anywhere, CODE, 1)?.length === 0
  );
}

/** The mentions of libraries that the text counts among the project's, and that it neither declares nor uses. */
export function deadLibraries(scope: Scope): Named[] {
  const { document, repository } = scope;
  if (declarationsOf(repository).size === 0) return [];
  const suspects = Array.from(document.text.matchAll(WORD), ({ 0: text, index: start }) => ({ text, start }))
    .filter(
      (word) =>
        (isKnown(word.text) ? hasManifestFor(scope, word.text) : isOfFamily(scope, word)) &&
        !isDeclared(repository, word.text),
    )
    .slice(0, MOST_MENTIONS);
  const byName = new Map<string, Named[]>();
  for (const word of suspects) {
    const statement = statementAt(document, [word.start, endOf(word)]);
    if (statement && !statement.block) addTo(byName, word.text.toLowerCase(), { ...word, statement });
  }
  const isClaim = ({ statement }: Named) =>
    !NO_CLAIM.test(`${statement.before} ${statement.after}`) && !isAside(document, statement);
  const dead = [...byName].filter(
    ([name, mentions]) =>
      mentions.every(isClaim) && mentions.some((each) => isListed(scope, each)) && isUnused(scope, name),
  );
  return dead.length > MOST_DEAD ? [] : dead.flatMap(([, mentions]) => mentions);
}
