import path from "node:path";
import type { Rerun } from "@loadlint/audit";
import { gitRootOf, realFolder, toPosix } from "@loadlint/node/host";
import type { Flags } from "../flags.ts";
import { pathsFromHere, settle } from "../locate.ts";

const REPEATED = ["agent", "rule", "set", "parser"] as const;

/**
 * How a scorecard's commands repeat the audit's flags. In a terminal they are pasted where the audit was run.
 * A document is read elsewhere, so its commands are for the root.
 */
export function rerunOf(root: string, flags: Flags, isDocument: boolean): Rerun {
  const pathFromHere = isDocument || realFolder(".") === root ? undefined : pathsFromHere(root);
  const pathFlag = (flag: string, file: string) => {
    const fromRoot = toPosix(path.relative(root, file)) || ".";
    return [flag, (pathFromHere?.(fromRoot) ?? fromRoot).replace(/^-/, "./-")];
  };
  const args = [
    // With no git root there, the folder of the file that is named would be taken for the root.
    ...(gitRootOf(root) === root ? [] : pathFlag("--root", root)),
    ...(flags.config === undefined ? [] : pathFlag("--config", settle(flags.config))),
    ...(flags["no-config"] ? ["--no-config"] : []),
    ...REPEATED.flatMap((name) => [flags[name] ?? []].flat().flatMap((value) => [`--${name}`, value])),
  ];
  return { args, pathFromHere };
}
