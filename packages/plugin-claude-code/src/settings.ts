import type { LoaderContext, SourceFile } from "@loadlint/core";
import { memoize } from "@loadlint/rule-kit";
import * as z from "zod/mini";
import { instructionFiles, type Options } from "./options.ts";

/** What our options and Claude Code's own settings come to for one start folder. */
export interface Settings {
  /** The organisation's folder and the user's. Only in local mode. */
  managedFolder: string | undefined;
  userFolder: string | undefined;
  mode: z.infer<typeof instructionFiles>;
  isExcluded(path: string): boolean;
  approvesExternalImports(): boolean;
}

const MANAGED_FOLDERS: Record<string, string> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:/Program Files/ClaudeCode",
};
const MODE_KEY = ["pluginConfigs", "cc-plugin-agents-md@builtin", "options", "instructionFiles"];
const globs = z.array(z.string());

const jsonOf = memoize((file: SourceFile): unknown => {
  try {
    return JSON.parse(file.text.trim() || "{}");
  } catch {
    return undefined;
  }
});

const valueAt = (file: SourceFile | undefined, keys: readonly string[]): unknown =>
  keys.reduce((value, key) => Object(value)[key], file && jsonOf(file));

function openSettings(
  context: LoaderContext,
  folder: string | undefined,
  name: string,
): SourceFile | undefined {
  if (folder === undefined) return undefined;
  const path = context.files.resolve(folder, name);
  const file = context.files.open(path);
  if (file && jsonOf(file) !== undefined) return file;
  if (context.files.stat(path) !== "missing") {
    context.note(`${path} ${file ? "is not valid JSON" : "cannot be read"}, so its settings were left out.`);
  }
  return undefined;
}

function setting<Value>(
  context: LoaderContext,
  file: SourceFile | undefined,
  keys: readonly string[],
  schema: z.ZodMiniType<Value>,
): Value | undefined {
  const value = valueAt(file, keys);
  if (!file || value === undefined) return undefined;
  const { success, data } = schema.safeParse(value);
  if (!success) context.note(`${file.via} has an invalid ${keys.at(-1)}, which was left out.`);
  return data;
}

const matchersOf = memoize((_files: object) => new Map<string, (path: string) => boolean>());

async function excluder(
  context: LoaderContext,
  patterns: readonly string[],
): Promise<Settings["isExcluded"]> {
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import("picomatch");
  const known = matchersOf(context.files);
  const matchers = patterns.flatMap((pattern) => {
    try {
      const matcher = known.get(pattern) ?? picomatch(pattern, { dot: true });
      known.set(pattern, matcher);
      if (!/^(?:[/*{!]|[A-Za-z]:)/.test(pattern)) {
        context.note(
          `The exclusion ${pattern} matches nothing: Claude Code compares absolute paths. Start it with **/.`,
        );
      }
      return [matcher];
    } catch {
      context.note("An exclusion is not a valid glob, and was left out.");
      return [];
    }
  });
  return (path) => matchers.some((matches) => matches(context.files.absolute(path)));
}

function hasStoredApproval({ cwd, files, machine }: LoaderContext, userFolder: string | undefined): boolean {
  if (!machine) return false;
  const state = files.open(userFolder === "~/.claude" ? "~/.claude.json" : `${userFolder}/.claude.json`);
  return [cwd, "."].some(
    (folder) =>
      valueAt(state, ["projects", files.absolute(folder), "hasClaudeMdExternalIncludesApproved"]) === true,
  );
}

export async function readSettings(context: LoaderContext<Options>): Promise<Settings> {
  const { cwd, files, machine, options } = context;
  const managedFolder =
    machine && files.resolve(cwd, MANAGED_FOLDERS[machine.platform] ?? "/etc/claude-code");
  const userFolder =
    machine && files.resolve(cwd, machine.env.CLAUDE_CONFIG_DIR?.replaceAll("\\", "/") || "~/.claude");
  const managed = openSettings(context, managedFolder, "managed-settings.json");
  const user = openSettings(context, userFolder, "settings.json");
  const project = ["settings.json", "settings.local.json"].map((name) =>
    openSettings(context, cwd, `.claude/${name}`),
  );

  for (const file of project) {
    if (file && file.path !== user?.path && valueAt(file, MODE_KEY) !== undefined) {
      context.note(
        `${file.via} sets instructionFiles, which Claude Code takes only from the user's settings.`,
      );
    }
  }
  const mode =
    options.instructionFiles ??
    setting(context, managed, MODE_KEY, instructionFiles) ??
    setting(context, user, MODE_KEY, instructionFiles) ??
    "claude-md-or-agents-md";
  const excludes =
    options.excludes ??
    [managed, user, ...project].flatMap((file) => setting(context, file, ["claudeMdExcludes"], globs) ?? []);
  return {
    managedFolder,
    userFolder,
    mode,
    isExcluded: await excluder(context, excludes),
    approvesExternalImports: () => options.externalImports ?? hasStoredApproval(context, userFolder),
  };
}
