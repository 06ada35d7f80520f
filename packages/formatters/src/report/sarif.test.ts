import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { filler, HOSTILE, open, print } from "../printing.fixture.ts";
import { lineHashesOf } from "./line-hash.ts";
import { sarif } from "./sarif.ts";

const SCHEMA = "../../node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json";
const URI_CHARACTERS = /^(?:[\w.~:/?#@!$&'()*+,;=-]|%[\dA-F]{2})*$/;
const formats = {
  uri: (text) => URL.canParse(text),
  "uri-reference": URI_CHARACTERS,
  "date-time": true,
  uuid: true,
};
const validate = new Ajv({ strict: false, unicodeRegExp: false, formats }).compile(
  JSON.parse(readFileSync(new URL(SCHEMA, import.meta.url), "utf8")),
);

const faultsIn = (log) => (validate(log) ? [] : validate.errors);
const runOf = async (files, config) => JSON.parse(await print(sarif, files, config)).runs[0];

test.each([
  ["no files", {}, undefined],
  ["every severity", { "AGENTS.md": "BAD\nODD\nMEH\n" }, undefined],
  ["hostile names and text", { [`a b#?%\\é${HOSTILE}\uD800/AGENTS.md`]: `BAD ${HOSTILE}` }, undefined],
  [
    "the built-in rules",
    {
      "AGENTS.md": filler(500),
      "CLAUDE.md": "Run @tools/setup.md first.\n",
      "web/AGENTS.md": { link: "gone" },
    },
    { extends: ["strict"] },
  ],
])("is valid SARIF 2.1.0 with %s", async (_, files, config) => {
  expect(faultsIn(JSON.parse(await print(sarif, files, config)))).toEqual([]);
});

test("the schema refuses an invalid log", async () => {
  const log = JSON.parse(await print(sarif, { "AGENTS.md": "BAD\n" }));
  log.runs[0].results[0].level = "warn";
  expect(faultsIn(log)).not.toEqual([]);
});

test("ties each result to its rule and place", async () => {
  const { tool, results } = await runOf({ "my app/AGENTS.md": "a\nan ODD one\n" });
  expect(tool.driver.version).toBe("1.2.3");
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe("words/odd");
  expect(results[0].level).toBe("warning");
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: "my%20app/AGENTS.md", uriBaseId: "%SRCROOT%" },
    region: { startLine: 2, startColumn: 4, endLine: 2, endColumn: 7 },
  });
});

test("fingerprints survive moved lines, and tell twins apart", async () => {
  const printsOf = async (text) =>
    (await runOf({ "AGENTS.md": text })).results.map((result) => result.partialFingerprints["identity/v1"]);
  const before = await printsOf("BAD\nBAD\n");
  expect(await printsOf("# Dock\n\nBAD\n\nBAD\n")).toEqual(before);
  expect(new Set(before).size).toBe(2);
});

test("a quoted link stays text", async () => {
  const { results } = await runOf({ "AGENTS.md": "BAD [here](https://example.test)\n" });
  expect(results[0].message.text).toBe("Found BAD \\[here\\](https://example.test)");
});

test("an incomplete run is not a successful one", async () => {
  const { linter, workspace, context } = open({});
  const report = {
    ...(await linter.lint(workspace)),
    notices: [{ level: "failure", message: "Too large." }],
  };
  const log = JSON.parse(sarif(report, context));
  expect(log.runs[0].invocations[0].executionSuccessful).toBe(false);
  expect(faultsIn(log)).toEqual([]);
});

test("doubles braces, and describes each rule in full", async () => {
  const { tool, results } = await runOf({ "AGENTS.md": "BAD {0} in ${HOME}\n" });
  expect(results[0].message.text).toBe("Found BAD {{0}} in ${{HOME}}");
  expect(tool.driver.rules[results[0].ruleIndex].fullDescription.text).toBe("Reports BAD.");
});

test("the line's hash is GitHub's, whatever the line ends and indentation", async () => {
  const hashOf = async (text) =>
    (await runOf({ "AGENTS.md": text })).results[0].partialFingerprints.primaryLocationLineHash;
  expect(await hashOf("# Dock\r\n\r\n \tBAD one\r\n")).toBe(await hashOf("BAD one\n"));
  // The values that GitHub's upload action gives.
  expect(lineHashesOf("")).toEqual(["c129715d7a2bc9a3:1"]);
  expect(lineHashesOf("a\nb\nc\nd").slice(0, 2)).toEqual(["271789c17abda88f:1", "54703d4cd895b18:1"]);
  expect(
    lineHashesOf("The same words, on one line after another.\n".repeat(9))
      .slice(0, 2)
      .map((hash) => hash.split(":")[1]),
  ).toEqual(["1", "2"]);
});

test("marks what only an assumed agent has, and points to the places with the same cause", async () => {
  const { linter, workspace, context } = open({ "AGENTS.md": filler(500) }, {});
  const report = await linter.lint(workspace);
  const cut = report.problems.find(({ rule }) => rule === "truncation/dropped-text");
  const parts = [
    { ...cut, path: "web/AGENTS.md" },
    { ...cut, path: "old/AGENTS.md", suppressedBy: "baseline" },
  ];
  const log = JSON.parse(sarif({ ...report, problems: [{ ...cut, related: [], parts }] }, context));
  expect(log.runs[0].results[0]).toMatchObject({
    level: "error",
    properties: { assumed: true },
    message: { text: expect.stringContaining("loadlint init") },
    relatedLocations: [{ physicalLocation: { artifactLocation: { uri: "web/AGENTS.md" } } }],
  });
  expect(faultsIn(log)).toEqual([]);
});
