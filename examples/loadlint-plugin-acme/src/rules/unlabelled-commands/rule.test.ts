import { it } from "node:test";
import { RuleTester } from "loadlint/testing";
import { unlabelledCommands } from "./rule.js";

new RuleTester({ it }).run("acme/unlabelled-commands", unlabelledCommands, {
  valid: [
    "```sh\nnpm test\n```\n",
    "```\n3 tests passed\n```\n",
    "Run this:\n\n    npm test\n",
    { files: "```\nnpm test\n```\n", options: { programs: ["cargo"] } },
  ],
  invalid: [
    {
      files: "# Tests 🧪\n\n```\nnpm test\n```\n",
      problems: [{ line: 3, text: "```", data: { program: "npm" }, fixes: [{ safety: "safe" }] }],
      output: "# Tests 🧪\n\n```sh\nnpm test\n```\n",
    },
    {
      files: "- Build it:\n\n  ~~~~\n  cargo build\n  ~~~~\n",
      options: { programs: ["cargo"], language: "bash" },
      problems: [{ line: 3, column: 3, message: "Label it bash." }],
      output: "- Build it:\n\n  ~~~~bash\n  cargo build\n  ~~~~\n",
    },
  ],
});
