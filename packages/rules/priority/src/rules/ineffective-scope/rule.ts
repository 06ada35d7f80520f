import { defineRule, type Finding, type Fix, type ScopeFault, type Span } from "@loadlint/core";
import { addTo, countOf, generatedMark, listOf } from "@loadlint/kit";
import { fixesFor, scopedFiles, type ScopedFile } from "../../scopes.ts";
import { type DeadPatterns, findDeadPatterns } from "./dead-patterns.ts";
import { type Faulty, unmeant, wantsScope } from "./intent.ts";

const messages = {
  fault: "{{agent}} {{effect}}: {{reason}}{{more}}. {{advice}}",
  noMatch: "{{patterns}} {{matches}} no file in the repository, so {{agent}} {{effect}}{{more}}. {{advice}}",
};

type Found = Finding<keyof typeof messages>;

const EFFECTS: Record<ScopeFault["effect"], string> = {
  always: "loads this rule in every session",
  never: "never attaches this rule",
  doubtful: "may never attach this rule",
  partly: "misses some of the files that this rule is for",
  description: "attaches this rule only if the model picks it by its description",
  hand: "attaches this rule only when someone names it",
};

const seenByOf = ({ agent }: ScopedFile) => [{ agent: agent.id, cwd: "." }];

/** From this many files on, one fault is a habit or a generator's work, and so one problem. */
const FEWEST_TO_FOLD = 3;

const identityOf = ({ rule, fault }: Faulty): string => `${rule.agent.id} ${fault.code}`;
const spanOf = ({ rule, fault }: Faulty) => ({ path: rule.file.path, range: fault.range });

/** The files' fixes as one for each grade. */
function joinedFixes(group: readonly Faulty[]): Fix[] {
  const fixes = group.flatMap(({ rule, fault }) => fixesFor(rule, fault));
  if (group.length === 1) return fixes;
  return (["safe", "unsafe", "suggestion"] as const).flatMap((safety) => {
    const graded = fixes.filter((fix) => fix.safety === safety);
    const title = `Mend the front matter of ${countOf(graded.length, "rule file")}`;
    return graded.length > 0 ? [{ title, safety, edits: graded.flatMap(({ edits }) => edits) }] : [];
  });
}

function findingOn(first: Faulty, fellows: readonly Faulty[] = []): Found {
  const { rule: scoped, fault } = first;
  const { title, file, isShared } = scoped;
  const remedy = isShared
    ? `${fault.remedy} Keep what the agent that reads it through a link needs.`
    : fault.remedy;
  const mark = generatedMark(file.text);
  return {
    messageId: "fault",
    at: spanOf(first),
    data: {
      agent: fault.product ?? title,
      effect: EFFECTS[fault.effect],
      reason: fault.message,
      more:
        fellows.length > 0 ? ` (and ${countOf(fellows.length, "other rule file")} have the same fault)` : "",
      code: fault.code,
      advice: mark ? `This file is generated, so mend ${mark.source ?? "its source"}.` : remedy,
    },
    seenBy: seenByOf(scoped),
    fixes: joinedFixes([first, ...fellows]),
    identity: identityOf(first),
    related: fellows.map((each) => ({ ...spanOf(each), message: "The same fault" })),
    parts: fellows.map((each) => ({ ...spanOf(each), identity: identityOf(each) })),
  };
}

const NO_MATCH = "no match";
const firstDeadOf = ({ rule, dead }: DeadPatterns): Span => ({
  path: rule.file.path,
  range: dead[0]?.range ?? [0, 0],
});

function findingOnPatterns(first: DeadPatterns, fellows: readonly DeadPatterns[] = []): Found {
  const { rule, dead, isWhole } = first;
  const data = {
    patterns: listOf(
      dead.map(({ text }) => text),
      3,
    ),
    matches: dead.length === 1 ? "matches" : "match",
    agent: rule.title,
    more:
      fellows.length > 0 ? ` (nor ${countOf(fellows.length, "other rule")} whose patterns match none)` : "",
    effect: isWhole ? EFFECTS.never : "may miss files that this rule is for",
    advice: isWhole ? "Correct its scope, or remove the rule." : "Correct or remove what is out of date.",
  };
  return {
    messageId: "noMatch",
    at: firstDeadOf(first),
    data,
    seenBy: seenByOf(rule),
    identity: NO_MATCH,
    related: fellows.map((each) => ({ ...firstDeadOf(each), message: "This matches no file either" })),
    parts: fellows.map((each) => ({ ...firstDeadOf(each), identity: NO_MATCH })),
    magnitude: dead.length,
  };
}

export default defineRule({
  meta: {
    description:
      "Front matter that does not scope a rule file as it seems to, or patterns that match no file.",
    group: "loading",
    fixable: true,
    messages,
  },
  async check(context) {
    const rules = (await scopedFiles(context)).filter(({ isSkipped }) => !isSkipped);
    const byKind = new Map<string, Faulty[]>();
    for (const rule of rules) {
      for (const fault of rule.scope.faults) {
        if (fault.code === "missing-key" && !wantsScope(context, rule)) continue;
        addTo(byKind, `${identityOf({ rule, fault })} ${fault.effect}`, { rule, fault });
      }
    }
    for (const faults of byKind.values()) {
      const group = unmeant(context, faults);
      if (group[0] && group.length >= FEWEST_TO_FOLD) context.report(findingOn(group[0], group.slice(1)));
      else for (const each of group) context.report(findingOn(each));
    }
    const byFile = new Map(findDeadPatterns(context, rules).map((found) => [found.rule.file.path, found]));
    const idleByAgent = new Map<string, DeadPatterns[]>();
    for (const found of byFile.values()) {
      if (found.isWhole) addTo(idleByAgent, found.rule.agent.id, found);
      else context.report(findingOnPatterns(found));
    }
    for (const idle of idleByAgent.values()) {
      if (idle[0] && idle.length >= FEWEST_TO_FOLD) context.report(findingOnPatterns(idle[0], idle.slice(1)));
      else for (const each of idle) context.report(findingOnPatterns(each));
    }
  },
});
