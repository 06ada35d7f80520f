import { LoadlintError } from "@loadlint/core";
import { messageOf } from "@loadlint/core/engine";
import { parse, YAMLError } from "yaml";

export function parseYaml(text: string, name: string): unknown {
  try {
    return parse(text.replace(/\r(?!\n)/g, "\n"), { merge: true, logLevel: "error" });
  } catch (thrown) {
    const problem = messageOf(thrown).replace(/(?: at line \d+, column \d+:)?\n[^]*/, "");
    const start = thrown instanceof YAMLError ? thrown.linePos?.[0] : undefined;
    const place = start ? `${name}:${start.line}:${start.col}` : name;
    if (/alias count/i.test(problem)) {
      throw new LoadlintError(`${place}: its aliases expand past the limit of 100. Write the values out.`);
    }
    const remedy = /alias/i.test(problem)
      ? 'Put quotes around a glob that starts with "*"'
      : "Correct the syntax";
    throw new LoadlintError(`${place}: not valid YAML (${problem}). ${remedy}.`);
  }
}
