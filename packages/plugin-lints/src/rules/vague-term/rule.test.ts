import { RuleTester } from "loadlint/testing";
import { vagueTerm } from "./rule.ts";

new RuleTester().run("lints/vague-term", vagueTerm, {
  valid: [
    "The pool scales as needed.",
    "Handle errors appropriately: retry a 503 and surface the rest.",
    "Use a reasonable timeout (30 seconds).",
    "Keep files to a reasonable size, under 400 lines.",
    "Close handles properly:\n\n- call `dispose()`",
    "Close files properly. Use a `with` block.",
    "Use the appropriate level, `warn` for retries.",
    "Follow the best practices in [the handbook](handbook.md).",
    "Restart the daemon if the hook is not working properly.",
    "Use the wrapper, which escapes arguments properly.",
    "Add `--force` if needed to overwrite an existing tag.",
    "Capitalise every proper noun.",
    "Use the proper terms for each unit.",
    "Shut the worker down cleanly.",
    "No `var`. Use `let` if needed.",
    "Roll back to the last known good build.",
    "Make sure the server exits cleanly.",
    'Do not write "handle appropriately" in tickets.',
    "## Handle errors properly",
  ],
  invalid: [
    ["- Add comments as\n  needed.", "as\n  needed"],
    ["Be extra careful in the lexer.", "Be extra careful"],
    ["When possible, reuse components.", "When possible"],
    ["**Logging:** use the appropriate level.", "appropriate"],
    ["New modules must have adequate tests.", "adequate"],
    ["Ensure proper error handling in `worker.ts`.", "proper"],
    ["😀 Write good commit messages.", "good commit messages"],
    ["Handle edge cases gracefully.", "gracefully"],
    ["Review it carefully. The code is in `src`.", "carefully"],
    ["| Task | Rule |\n| - | - |\n| Retries | Back off sensibly |", "sensibly"],
  ].map(([files = "", text]) => ({ files, problems: [{ text }] })),
});
