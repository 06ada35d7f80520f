// Runs the built server in real Helix, which needs a terminal and gets one from tmux.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { program } from "../programs.mjs";
import { BLOCKED, documentedSetup, eventually, REWORDED, sandbox } from "./sandbox.mjs";

test("Helix shows a blocking phrase and rewords it", async (context) => {
  const { at, read, options } = sandbox({
    ".config/helix/languages.toml": documentedSetup("toml"),
    "shop/AGENTS.md": BLOCKED,
  });
  const tmux = (...args) => execFileSync(program("tmux"), ["-u", "-S", at("tmux"), ...args], options);
  const shows = (pattern) => eventually(() => assert.match(tmux("capture-pane", "-p"), pattern));
  tmux("new-session", "-d", "-x", "160", "-y", "30", program("hx"), "AGENTS.md:3:5");
  context.after(() => tmux("kill-session"));

  await shows(/injection\/blocked-file/);
  tmux("send-keys", "Space", "a");
  await shows(/moves or rewords text/);
  tmux("send-keys", "Enter");
  await shows(/Check with the team/);
  tmux("send-keys", ":write", "Enter");
  await eventually(() => assert.equal(read("shop/AGENTS.md"), REWORDED));
});
