import type { SkillFormat } from "@loadlint/kit";

const FRONT_MATTER = {
  // The first three dashes end it, even in the middle of a line.
  fence: /^\uFEFF?---[ \t]*\r?\n([^]*?)---/,
  repairs: ["colon", "symbol", "tab", "repeat"],
} satisfies SkillFormat;

export const COMMANDS: SkillFormat = {
  ...FRONT_MATTER,
  kind: "command",
  skips: () => false,
  tolerant: true,
  namedBy: "path",
  judge: ({ fields }) =>
    /^(?:true|yes|on|1)$/i.test(String(fields["disable-model-invocation"]))
      ? { status: "hidden", code: "manual-only", message: "it sets disable-model-invocation" }
      : undefined,
};

export const SKILLS: SkillFormat = {
  ...COMMANDS,
  kind: "skill",
  depth: [1, 1],
  skips: (name) => name === "synced",
};

export const SUBAGENTS: SkillFormat = {
  ...FRONT_MATTER,
  kind: "subagent",
  skips: () => false,
  requires: ["name", "description"],
  judge: ({ fields: { name } }) =>
    typeof name === "string" && name.includes(":")
      ? {
          status: "unlisted",
          code: "name",
          message: "its name holds a colon",
          remedy: "Take the colon out.",
          key: "name",
        }
      : undefined,
};
