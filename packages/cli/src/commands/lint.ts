import { LoadlintError } from "@loadlint/core";
import { BASELINE_FILE } from "@loadlint/node/host";
import { countOf, listOf } from "@loadlint/kit";
import { type Invocation, isFixing } from "../flags.ts";
import { locate, pathsFromHere } from "../locate.ts";
import { tell, tellNotices } from "../output.ts";
import { isNarrowed, run } from "../run.ts";
import { openSession, type Session } from "../session.ts";
import { chooseFormatter, printReport } from "./report.ts";
import { verdict, wantsErrorsOnly } from "./verdict.ts";

function faultInFlags({ flags, operands }: Invocation): string | undefined {
  const writes = isFixing(flags) && !flags["dry-run"];
  if (flags.unsafe && !isFixing(flags))
    return "--unsafe goes with --fix. Add --fix, or --dry-run to preview.";
  if (flags["stdin-filename"] && !flags.stdin) return "--stdin-filename goes with --stdin. Add --stdin.";
  if (flags.stdin && operands.length > 0)
    return "--stdin takes no paths. Name the file with --stdin-filename.";
  if (flags.stdin && (writes || flags.interactive || flags["update-baseline"])) {
    return "Text from --stdin cannot be fixed in place or put in the baseline. Use --dry-run to get a diff.";
  }
  if (flags["update-baseline"] && flags["dry-run"])
    return "--update-baseline always writes. Leave out --dry-run.";
  if (flags.diff && flags["update-baseline"])
    return "--update-baseline accepts every problem, not only the new ones. Leave out --diff.";
  if (!/^(?:-1|\d+)$/.test(flags["max-warnings"] ?? "0"))
    return "--max-warnings needs a whole number, as in --max-warnings 0.";
  return undefined;
}

async function openLintSession({ flags, operands }: Invocation): Promise<Session> {
  const unsaved = flags.stdin ? (flags["stdin-filename"] ?? `${flags.root ?? "."}/AGENTS.md`) : undefined;
  const session = await openSession(locate(operands, flags.root, unsaved), flags, false);
  const [path] = session.paths;
  if (!flags.stdin || path === undefined) return session;
  return {
    ...session,
    service: session.service.withFiles({ [path]: Buffer.concat(await process.stdin.toArray()) }),
  };
}

export async function lintCommand(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const fault = faultInFlags(invocation);
  if (fault) throw new LoadlintError(fault);
  let session = await openLintSession(invocation);
  if (flags.diff !== undefined) return (await import("./diff.ts")).diffCommand(session, flags.diff);
  const formatter = chooseFormatter(session);
  // Read first, so that a broken baseline stops the run before any fix is written.
  if (!flags["update-baseline"]) await session.service.baseline();
  if (isFixing(flags)) session = await (await import("./fix.ts")).fixFiles(session);

  if (flags["update-baseline"]) return (await import("./update-baseline.ts")).updateBaseline(session);
  const { service, root } = session;
  const { report, unusedEntries, unloaded } = await run(session, (options) =>
    service.lint({ ...options, errorsOnly: wantsErrorsOnly(flags) }),
  );
  // A dry run's diff is its output, unless a report was asked for by format.
  if (!flags["dry-run"] || flags.format !== undefined) await printReport(report, formatter, session);
  if (tellNotices(report.notices)) return 2;
  // A clean result for a named file must not read as "the agents get it".
  if (unloaded.length > 0 && !flags.quiet && !flags.stdin)
    tell(
      `Checked as asked, but loaded by no agent that is on: ${listOf(unloaded.map(pathsFromHere(root)))}.`,
    );
  if (unusedEntries.length > 0 && !isNarrowed(session) && !flags.quiet) {
    const entries = countOf(unusedEntries.length, "entry", "entries");
    // A new problem can hide an accepted one, as a blocked file hides its cut.
    const advice = report.problems.some(({ severity }) => severity !== "info")
      ? "A new problem may only hide them. Fix it first, since --update-baseline would accept it."
      : "Run loadlint --update-baseline to drop them.";
    tell(`${BASELINE_FILE} has ${entries} for problems that are gone. ${advice}`);
  }
  return verdict(report, flags);
}
