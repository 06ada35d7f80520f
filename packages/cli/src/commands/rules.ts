import fs from "node:fs";
import { LoadlintError } from "@loadlint/core";
import { pick, severityOf } from "@loadlint/core/engine";
import { printable } from "@loadlint/formatters";
import { type ResolvedConfig, rulePagePath } from "@loadlint/node/host";
import { configure } from "../configure.ts";
import type { Invocation } from "../flags.ts";
import { locate } from "../locate.ts";

function ruleList(prefix: string, { config, registry }: ResolvedConfig): string[] {
  const rules = [...registry.rules].filter(([id]) => id.startsWith(prefix));
  const width = Math.max(...rules.map(([id]) => id.length));
  const rows = rules.map(([id, { meta }]) =>
    [
      id.padEnd(width),
      severityOf(config.rules[id]).padEnd(5),
      meta.fixable ? "fix" : "   ",
      meta.description,
    ].join("  "),
  );
  return [...rows, "", 'Severities are those of this repository. "loadlint rules ID" explains a rule.'];
}

/** A page's examples are also tests, and their fences say how to lay them out. A reader needs only the file's name. */
function readablePage(page: string): string[] {
  const withNames = page.replace(
    /^(`{3,})(\w*) file=(\S+)(.*)$/gm,
    (_, fence, language, file, rest: string) => {
      const times = /repeat=(\d+)/.exec(rest)?.[1];
      return `${file}${times ? `, ${times} times over` : ""}:\n${fence}${language}`;
    },
  );
  // A link that is relative to the page leads nowhere in a terminal.
  const withPaths = withNames.replace(/\[([^\]\n]+)\]\((?:\.\.\/)+([^)]+)\)/g, "$1 ($2)");
  return withPaths.trimEnd().split(/\r?\n/);
}

function rulePage(id: string, { config, registry }: ResolvedConfig): string[] {
  const { meta } = pick(registry.rules, id, "rule", { source: "", keys: [] });
  const page = rulePagePath(id);
  const body = page
    ? readablePage(fs.readFileSync(page, "utf8"))
    : [`# ${id}`, "", meta.description, ...(meta.url ? ["", meta.url] : [])];
  return [...body, "", `In this repository: ${severityOf(config.rules[id])}.`];
}

export async function rulesCommand({ operands, flags }: Invocation): Promise<number> {
  const [id, ...extra] = operands;
  if (extra.length > 0) throw new LoadlintError("loadlint rules explains one rule at a time. Name just one.");
  const resolved = await configure(locate([], flags.root).root, flags);
  const family = id === undefined ? "" : `${id.replace(/\/\*?$/, "")}/`;
  const isFamily = [...resolved.registry.rules.keys()].some((each) => each.startsWith(family));
  const lines = id === undefined || isFamily ? ruleList(family, resolved) : rulePage(id, resolved);
  process.stdout.write(lines.map((line) => `${printable(line ?? "")}\n`).join(""));
  return 0;
}
