import { execSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { writeFile } from "../project.mjs";
import { scratch } from "./repositories.mjs";

const PEERS = [
  { name: "claude-code-lint", version: "0.5", args: ["check-all", "--no-cache"], fileName: "CLAUDE.md" },
  { name: "markdownlint-cli2", version: "0.22", args: ["**/AGENTS.md"], fileName: "AGENTS.md" },
];

/** Fetches the peers, and gives the command for each. */
export function installPeers() {
  const folder = path.join(scratch, "peers");
  writeFile(path.join(folder, "package.json"), "{}");
  const packages = PEERS.map(({ name, version }) => `${name}@${version}`).join(" ");
  execSync(`npm install --ignore-scripts --no-audit --no-fund --loglevel=error ${packages}`, {
    cwd: folder,
    stdio: ["ignore", 2, 2],
  });
  // A peer may look for updates, so it gets no network where the system can arrange that.
  const offline = spawnSync("unshare", ["-rn", "true"]).status === 0 ? ["unshare", "-rn"] : [];
  return PEERS.map(({ name, args, fileName }) => {
    const home = path.join(folder, "node_modules", name);
    const { version, bin } = JSON.parse(fs.readFileSync(path.join(home, "package.json"), "utf8"));
    const script = path.join(home, Object.values(bin)[0]);
    return {
      title: `${name} ${version}`,
      command: [...offline, process.execPath, script, ...args],
      fileName,
    };
  });
}
