import { createEngine } from "../linter/create-linter.ts";
import type { Plugin } from "../plugins/plugin.ts";
import type { Rule } from "../plugins/rule.ts";
import { runRuleCase } from "./rule-case.ts";
import type { InvalidRuleCase, RuleCase, RuleTesterOptions } from "./types.ts";

const titleOf = ({ name, files }: RuleCase): string =>
  name ?? JSON.stringify(typeof files === "string" ? files : Object.keys(files).join(", ")).slice(0, 100);

/** Runs a rule's cases with these plugins beside it. See `RuleTester`. */
export async function testRule(
  id: string,
  rule: Rule,
  cases: { valid: (RuleCase | string)[]; invalid: InvalidRuleCase[] },
  { plugins = [], it = (globalThis as RuleTesterOptions).it }: RuleTesterOptions,
): Promise<void> {
  const [name = "", ruleName = ""] = id.includes("/") ? id.split("/") : ["test", id];
  const namesake = plugins.find((plugin) => plugin.name === name);
  const subject: Plugin = {
    ...namesake,
    name,
    apiVersion: 1,
    rules: { ...namesake?.rules, [ruleName]: rule },
  };
  const builtIns = [...plugins.filter((plugin) => plugin !== namesake), subject];

  const valid = cases.valid.map((item) => ({
    ...(typeof item === "string" ? { files: item } : item),
    problems: [],
  }));
  const tests = [...valid, ...cases.invalid].map((testCase: InvalidRuleCase, index) => ({
    title: `${id} ${index < valid.length ? "accepts" : "reports"} ${titleOf(testCase)}`,
    async test() {
      if (index >= valid.length && testCase.problems.length === 0)
        throw new Error("An invalid case needs a problem");
      const { agents, options = {} } = testCase;
      const linter = createEngine(
        { agents, rules: { [`${name}/${ruleName}`]: ["error", options] } },
        { builtIns },
      );
      await runRuleCase(linter, testCase, rule.meta.messages);
    },
  }));

  if (it) for (const { title, test } of tests) it(title, test);
  else for (const { test } of tests) await test();
}
