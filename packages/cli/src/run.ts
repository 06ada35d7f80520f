import type { FixChoice, FixResult, Report } from "@loadlint/core";
import { withProgress } from "./progress.ts";
import type { Session } from "./session.ts";

const pathsOf = ({ paths }: Session) => (paths.every((path) => path === ".") ? undefined : paths);

/** Whether the run may have left out problems that a plain run would find. */
export const isNarrowed = (session: Session): boolean =>
  [
    pathsOf(session),
    session.flags.agent,
    session.flags.rule,
    session.flags.set,
    session.flags["no-config"],
  ].some(Boolean);

export const runLinter = (session: Session): Promise<Report> =>
  withProgress((onProgress) =>
    session.linter.lint(session.workspace, { paths: pathsOf(session), onProgress }),
  );

export const runFixer = (session: Session, apply: "safe" | "unsafe" | FixChoice): Promise<FixResult> =>
  withProgress((onProgress) =>
    session.linter.fix(session.workspace, { paths: pathsOf(session), onProgress, apply }),
  );
