import type { Files, LoadedLayer, LoaderContext } from "@loadlint/core";
import {
  folderOf,
  type ListingBudget,
  listSkills,
  memoize,
  readSkills,
  type Skill,
  type SkillFormat,
  type SkillListing,
} from "@loadlint/kit";
import type { ConfigFile } from "../config-file.ts";
import type { Options } from "../options.ts";
import { readSettings, type Settings } from "../settings.ts";

const FOLDERS = [".agents/skills", ".codex/skills"];
const MAX_NAME = 64;
const BYTES_PER_TOKEN = 4;
/** In tokens. The default is 2% of the default model's window. */
const BUDGET = { default: 5_440, shareOfWindow: 0.02, builtInNames: 50, builtInDescribed: 433 };

const fault = (code: string, message: string, remedy: string) => ({
  status: "unlisted" as const,
  code,
  message,
  remedy,
});

function judge({ file, path, name }: Skill, files: Files): ReturnType<NonNullable<SkillFormat["judge"]>> {
  const folder = folderOf(path);
  if (
    /^[^#\n]*\ballow_implicit_invocation: *false\b/m.test(
      files.open(`${folder}/agents/openai.yaml`)?.text ?? "",
    )
  )
    return {
      status: "hidden",
      code: "manual-only",
      message: "its agents/openai.yaml forbids implicit invocation",
    };
  if (file?.path !== `${files.realPath(folder)}/SKILL.md`)
    return fault("link", "SKILL.md is itself a link", "Link the skill's folder instead.");
  if (!file.validUtf8) return fault("not-utf8", "the file is not valid UTF-8", "Save it as UTF-8.");
  if (Array.from(name).length <= MAX_NAME) return undefined;
  return { ...fault("name", `its name is longer than ${MAX_NAME} characters`, "Shorten it."), key: "name" };
}

const FORMAT: SkillFormat = {
  depth: [0, 6],
  nests: true,
  // A byte order mark hides the opening dashes.
  fence: /^---[ \t]*\r?\n((?:[^]*?\n)??)---[ \t]*(?:\r?\n|$)/,
  repairs: ["colon", "symbol"],
  requires: ["description"],
  judge,
};

const valuesOf = (configs: readonly ConfigFile[], ...keys: string[]): unknown[] =>
  configs.flatMap(({ toml }) => keys.reduce((value: unknown, key) => Object(value)[key], toml) ?? []);

function budgetOf({ configs }: Settings, isDescribed: boolean): ListingBudget {
  const [tokens, window] = [["skills", "max_context_tokens"], ["model_context_window"]].map((keys) =>
    valuesOf(configs, ...keys).findLast((value) => typeof value === "number"),
  );
  const encoder = new TextEncoder();
  return {
    limit:
      (tokens ?? (window ? Math.floor(window * BUDGET.shareOfWindow) : BUDGET.default)) * BYTES_PER_TOKEN,
    unit: "utf8-bytes",
    origin: tokens === undefined ? "2% of the model's window" : "skills.max_context_tokens",
    remedy: "Or raise skills.max_context_tokens in Codex's config.toml.",
    reserved: (isDescribed ? BUDGET.builtInDescribed : BUDGET.builtInNames) * BYTES_PER_TOKEN,
    cost: (row) => Math.ceil((encoder.encode(row).length + 1) / BYTES_PER_TOKEN) * BYTES_PER_TOKEN,
    overflow: "shorten",
  };
}

const rootsOf = memoize((skills: readonly Skill[]) => [...new Set(skills.map(({ root }) => root))]);

function listingOf(
  files: Files,
  settings: Settings,
  skills: readonly Skill[],
  personal: string[],
): SkillListing {
  const isDescribed = valuesOf(settings.configs, "features", "omit_skill_descriptions").at(-1) === false;
  const off = valuesOf(settings.personal, "skills", "config")
    .map((entry) => Object(entry))
    .filter(({ enabled }) => enabled === false);
  const isOff = ({ name, file }: Skill) =>
    off.some(
      (entry) =>
        entry.name === name || (typeof entry.path === "string" && files.realPath(entry.path) === file?.path),
    );
  const rank = ({ root }: Skill) => Number(personal.includes(root));
  return {
    dependsOn: [isDescribed, off.map(({ name, path }) => `${name} ${path}`)],
    keepsNamesakes: true,
    compare: (a, b) => rank(a) - rank(b) || Number(a.name > b.name) - Number(a.name < b.name),
    hides: (skill) => (isOff(skill) ? "skills.config turns it off" : undefined),
    describe: ({ description }) => (isDescribed ? description : undefined),
    folds: true,
    cut: { limit: 1_024, marker: "...", origin: "fixed limit" },
    row: ({ label, root, place }, description) => [
      "- ",
      label,
      ": ",
      ...(description ? [description, " "] : []),
      `(file: r${rootsOf(skills).indexOf(root) + 1}/${place})`,
    ],
    budget: budgetOf(settings, isDescribed),
  };
}

export async function layers(context: LoaderContext<Options>): Promise<LoadedLayer[]> {
  const { cwd, files, machine, publishedSkills } = context;
  const foldersIn = (chain: readonly string[]) =>
    chain.flatMap((folder) => FOLDERS.map((name) => files.resolve(folder, name)));
  const isMissing = (path: string) => files.stat(path) === "missing";
  if (!machine && publishedSkills.length === 0 && foldersIn(files.ancestors(cwd)).every(isMissing)) return [];

  const settings = readSettings(context);
  const personal = settings.home ? ["~/.agents/skills", `${settings.home}/skills`] : [];
  const paths = [...foldersIn(settings.chain), ...publishedSkills, ...personal];
  const skills = await readSkills(
    context,
    paths.map((path) => ({ path, format: FORMAT })),
  );
  return listSkills(context, skills, listingOf(files, settings, skills, personal));
}
