import path from "node:path";
import { type AgentUse, LoadlintError } from "@loadlint/core";
import { printable } from "@loadlint/formatters";
import { listOf } from "@loadlint/kit";
import { likelyPlaces, type Service, toPosix } from "@loadlint/node/host";
import type { Invocation } from "../flags.ts";
import { locateFolder, pathsFromHere, settle } from "../locate.ts";
import { Questions } from "../questions.ts";
import { openService } from "../session.ts";
import { write } from "../write.ts";

const FILE = ".loadlintrc.yaml";
const WINDOW = { contextLength: 200_000 };

/** Whether an agent's limits depend on the model, which no file in the repository can tell. */
function takesWindow(id: string, { registry }: Service): boolean {
  const result = registry.loaders.get(id)?.meta.options?.["~standard"].validate(WINDOW);
  return result !== undefined && "value" in result && Object.hasOwn(result.value as object, "contextLength");
}

function starterConfig(
  choices: ReadonlyMap<AgentUse, boolean>,
  base: string | undefined,
  service: Service,
): string {
  const agentLines = [...choices].flatMap(([{ id, title }, isOn]) => [
    ...(isOn && takesWindow(id, service)
      ? [
          `  # ${title}'s cap grows with the model. To judge by yours: { contextLength: ${WINDOW.contextLength} }`,
        ]
      : []),
    `  ${id}: ${isOn}`,
  ]);
  return [
    '# "loadlint rules" lists the rules, and "loadlint --print-config" shows the result of this file.',
    base === undefined ? "extends: [recommended] # or strict" : `extends: [${JSON.stringify(base)}]`,
    "",
    "# The agents that your team uses. One that is not named here is checked once its files appear.",
    "agents:",
    ...agentLines,
    "",
    "# off, info, warn or error, alone or with options.",
    "rules:",
    "  # lints/long-sentence: [warn, { maxWords: 28 }]",
    "",
    "# Files that get no problems.",
    '# ignores: ["examples/**"]',
    "",
  ].join("\n");
}

function evidenceOf({ use, sign }: AgentUse, isLocal: boolean): string {
  if (sign !== undefined) return `found ${printable(sign)}`;
  return use === "in-use"
    ? "named by you"
    : `no sign of it at the root${isLocal ? " or on this machine" : ""}`;
}

/** Whether each agent that has a sign, or is on without one, is to be checked. */
async function choose(
  agents: readonly AgentUse[],
  isLocal: boolean,
  mayAsk: boolean,
): Promise<Map<AgentUse, boolean>> {
  const choices = new Map(agents.map((agent) => [agent, agent.use === "in-use"]));
  const questions = mayAsk ? new Questions(process.stdout) : undefined;
  const width = Math.max(...agents.map(({ title }) => title.length));
  for (const [agent, isOn] of choices) {
    const name = printable(agent.title).padEnd(width);
    if (!questions) process.stdout.write(`${name}  ${isOn ? "on " : "off"}  ${evidenceOf(agent, isLocal)}\n`);
    else {
      const question = `${name}  ${evidenceOf(agent, isLocal)}. Does your team use it? ${isOn ? "[Y/n]" : "[y/N]"} `;
      const usual = isOn ? "yes" : "no";
      choices.set(agent, ((await questions.ask(question, ["yes", "no"], usual)) ?? usual) === "yes");
    }
  }
  questions?.close();
  return choices;
}

export async function initCommand({ operands, flags }: Invocation): Promise<number> {
  const { root } = locateFolder(operands, flags.root);
  const shown = pathsFromHere(root);
  const [existing] = likelyPlaces(root);
  if (existing !== undefined) {
    throw new LoadlintError(
      `${shown(existing)} already holds a config, and is left as it is. Edit it (for example, add "agents: { hermes: false }" to stop checking an agent), or delete it to start again.`,
    );
  }
  const { agent: named, ...others } = flags;
  const service = await openService(root, flags, true);
  const usual = named ? await (await openService(root, others, true)).agents() : [];
  // An agent that --agent leaves out must be written down if it would otherwise be on.
  const matters = ({ id, use }: AgentUse) =>
    use !== "off" || usual.some((each) => each.id === id && each.use !== "off");
  const agents = (await service.agents()).filter(matters);
  const choices = await choose(
    agents,
    !flags["no-local"],
    process.stdin.isTTY && process.stdout.isTTY && !named,
  );

  const base =
    flags.config && toPosix(path.relative(root, settle(flags.config))).replace(/^(?!\.\.\/|\w:)/, "./");
  await write(root, [{ path: FILE, before: null, after: starterConfig(choices, base, service) }]);
  const titles = [...choices].flatMap(([{ title }, isOn]) => (isOn ? printable(title) : []));
  const outcome =
    titles.length > 0
      ? ` for ${listOf(titles, titles.length)}. Next, run loadlint.`
      : `, with no agent on. Turn on yours there, or add its context file.`;
  process.stdout.write(`\nWrote ${shown(FILE)}${outcome}\n`);
  return 0;
}
