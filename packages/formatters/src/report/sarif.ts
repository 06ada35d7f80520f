import { createHash } from "node:crypto";
import type { Check, Formatter, Place, Problem } from "@loadlint/core";
import { printableJson } from "../terminal/printable.ts";

const LEVELS = { error: "error", warn: "warning", info: "note" };

/** SARIF reads `[text](target)` in a plain message as a link. */
const messageOf = (text: string) => ({ text: text.replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]") });

// The round trip through UTF-8 replaces lone surrogates, on which `encodeURIComponent` throws.
const uriOf = (path: string): string =>
  Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");

function locationOf({ path, start, end }: Place) {
  const inHome = path.startsWith("~/");
  return {
    physicalLocation: {
      artifactLocation: {
        uri: uriOf(inHome ? path.slice(2) : path),
        uriBaseId: inHome ? "HOME" : "%SRCROOT%",
      },
      region: { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column },
    },
  };
}

const ruleOf = ({ rule, description, url, group }: Check) => ({
  id: rule,
  shortDescription: { text: description },
  helpUri: url,
  help: { text: `${description} Run \`loadlint rules ${rule}\` for examples.` },
  properties: { tags: [group] },
});

/** Fingerprints that survive moved lines. Problems that are alike in all else are numbered in order. */
function fingerprinter(): (problem: Problem) => string {
  const seen = new Map<string, number>();
  return ({ rule, path, identity }) => {
    const hash = createHash("sha256").update(`${rule}\0${path}\0${identity}`).digest("hex").slice(0, 32);
    const occurrence = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, occurrence);
    return `${hash}:${occurrence}`;
  };
}

/** SARIF 2.1.0, for code scanning services. */
export const sarif: Formatter = ({ problems, checks, notices }, { version }) => {
  const rules = checks.filter(({ status }) => status !== "off");
  const ruleIndexes = new Map(rules.map(({ rule }, index) => [rule, index]));
  const fingerprint = fingerprinter();
  const results = problems.map((problem) => ({
    ruleId: problem.rule,
    ruleIndex: ruleIndexes.get(problem.rule),
    level: LEVELS[problem.severity],
    message: messageOf(problem.message),
    locations: [locationOf(problem)],
    relatedLocations: problem.related.map((place, id) => ({
      id,
      ...locationOf(place),
      message: messageOf(place.message),
    })),
    partialFingerprints: { "identity/v1": fingerprint(problem) },
  }));
  const invocation = {
    executionSuccessful:
      notices.every(({ level }) => level !== "failure") && rules.every(({ status }) => status !== "crashed"),
    toolExecutionNotifications: notices.map(({ level, message }) => ({
      level: level === "failure" ? "error" : "note",
      message: messageOf(message),
    })),
  };
  return printableJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "loadlint", version, rules: rules.map(ruleOf) } },
        columnKind: "utf16CodeUnits",
        invocations: [invocation],
        results,
      },
    ],
  });
};
