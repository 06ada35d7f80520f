import { it } from "node:test";
import { RuleTester } from "loadlint/testing";
import { lostSection } from "./rule.js";

const SECURITY = "## Security\n\nKeep card numbers out of the logs.\n\n";
const filler = (lines: number) => `## Depots\n\n${"Each depot keeps its own stock list.\n".repeat(lines)}\n`;

new RuleTester({ it }).run("acme/lost-section", lostSection, {
  valid: [
    SECURITY,
    { name: "a section ahead of the cut", files: SECURITY + filler(700) },
    { name: "an import", files: { "AGENTS.md": SECURITY, "CLAUDE.md": "@AGENTS.md\n" } },
    { name: "a copy for each agent", files: { "AGENTS.md": SECURITY, "CLAUDE.md": SECURITY } },
    { files: "## Privacy\n\nStore no addresses.\n", options: { heading: "Privacy" } },
  ],
  invalid: [
    { files: filler(1), problems: [{ messageId: "absent", path: "." }] },
    {
      name: "a section in the middle, which Hermes cuts out",
      files: filler(450) + SECURITY + filler(200),
      problems: [{ messageId: "lost", text: "## Security", data: { agent: "Hermes" } }],
    },
    {
      name: "a blocked file, once for both start folders",
      files: { "AGENTS.md": `${SECURITY}Check in with the depot.\n`, "web/AGENTS.md": "Use tabs.\n" },
      problems: [{ path: "AGENTS.md", line: 1, data: { agent: "Hermes" } }],
    },
    {
      name: "an agent that reads another file",
      files: { "AGENTS.md": SECURITY, "GEMINI.md": "Use tabs.\n" },
      problems: [{ data: { agent: "Gemini CLI", why: "it does not load AGENTS.md" } }],
    },
  ],
});
