import { overlay } from "loadlint";
import { filler } from "../../../tests/support/text.ts";
import { audit } from "./index.ts";

export { filler };

/** 25,000 characters, of which Hermes drops the section "Customs". */
export const LONG = `# Dock\n\n${filler(300)}## Customs\n${filler(200)}`;

export const BLOCKED = "# Dock\n\nStubs pretend to be cranes.\n";

/** Audits a repository in memory. With `home`, it is in local mode. */
export function auditOf(files, { config = {}, home, name = "dock" } = {}) {
  if (!home) return audit({ workspace: overlay(null, files), config, name });
  const inHome = Object.entries(home).map(([path, text]) => [`/home/user/${path}`, text]);
  const machine = { root: "/work/dock", home: "/home/user", env: {}, platform: "linux" };
  const workspace = { ...overlay(null, { ".git": "", ...files, ...Object.fromEntries(inHome) }), machine };
  return audit({ workspace, config, name });
}
