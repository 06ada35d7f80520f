import { isSection, lengthOf, type Block, type Section } from "../outline/types.ts";
import { nodesOf } from "../outline/nodes.ts";
import { taskOf } from "../writing/wording.ts";

const VITAL_HEADING =
  /\b(?:rules?|never|always|must|do not|don['’]?ts?|safety|secur\w+|critical|important|mandatory|prohibit\w*|forbidden|non-negotiable|guardrails?|boundaries|constraints|invariants|polic(?:y|ies)|pitfalls|gotchas|anti-?patterns|commands|checklist)\b|禁止|必须|规则|安全|命令/i;
const REFERENCE_HEADING =
  /\b(?:references?|architecture|structure|layout|internals|examples?|samples?|api|glossary|terminology|history|changelog|background|appendix|faq|troubleshooting|debugging|parameters|options|formats|catalog(?:ue)?|inventory|map|roadmap|resources|links|available|how it works)\b|架构|结构|示例|参考/i;

const BAN =
  /\b(?:never|must not|mustn['’]t|do not|don['’]t|forbidden|prohibited|not allowed|under no circumstances|irreversible|ask (?:first|before)|only (?:do this )?(?:when|if) (?:the user|asked))\b|禁止|不要|不得|严禁/gi;
const DUTY = /\b(?:must|always|secrets?|credentials?)\b|必须/gi;
const COMMAND =
  /(?:`|^[ \t$]*)(?:npm|npx|pnpm|yarn|bun|deno|make|just|cargo|uv|uvx|pip|poetry|pytest|tox|git|gh|docker|mvn|gradle|\.\/gradlew|dotnet|go (?:test|build|vet|run)|bundle exec)(?: |`)/m;
const SHELL = /^(?:sh|bash|zsh|shell|console|powershell)$/i;

/** What it costs to have a block out of the agent's sight, in characters of ordinary prose. */
export interface Worth {
  value: number;
  /** A ban or a command. */
  isVital: boolean;
}

function weightOfHeading(title: string, inherited: number): number {
  if (VITAL_HEADING.test(title)) return Math.max(inherited * 3, 2);
  if (REFERENCE_HEADING.test(title)) return inherited / 2;
  // A section about one task has a pointer that says exactly when it is needed.
  return taskOf(title) ? inherited * 0.6 : inherited;
}

function worthOf(block: Block, source: string, weight: number): Worth {
  const { node } = block;
  const code = block.group ? [] : nodesOf(node, "code");
  const isListing = node.type === "code" || node.type === "table" || /:\s*\n\s*(?:```|\|)/.test(source);
  const bans = source.match(BAN)?.length ?? 0;
  const runs = COMMAND.test(source) || code.some(({ lang }) => SHELL.test(lang ?? ""));
  const density = runs ? 4 : bans > 0 ? 2 : isListing ? 0.6 : 1;
  const value = (lengthOf(block) * density + 100 * (source.match(DUTY)?.length ?? 0)) * weight + 400 * bans;
  return { value: block.generated ? value * 10 : value, isVital: runs || bans > 0 };
}

/** Reference material is worth the least; bans, commands and safety rules are worth the most. */
export function appraise(text: string, file: Section, title: Section | undefined): Map<Block, Worth> {
  const worths = new Map<Block, Worth>();
  const visit = (section: Section, inherited: number): void => {
    const isTop = section === file || section === title;
    const heading = section.heading && !isTop ? text.slice(...section.heading.range) : "";
    const weight = Math.min(weightOfHeading(heading.replace(/^[#\s]+/, ""), inherited), 5);
    for (const [index, child] of section.children.entries()) {
      if (isSection(child)) visit(child, weight);
      // A file's first words say what the project is.
      else worths.set(child, worthOf(child, text.slice(...child.range), isTop && index === 0 ? 5 : weight));
    }
  };
  visit(file, 1);
  return worths;
}
