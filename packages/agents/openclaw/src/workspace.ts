import type { Cause, FileStatus, LoaderContext, SourceFile } from "@loadlint/core";
import { sizeOf, whyUnopened } from "@loadlint/kit";
import { BLANK } from "../../shared/text.ts";
import { NAMES } from "./meta.ts";
import type { Options } from "./options.ts";

const MAX_BYTES = 2_097_152;

/** What OpenClaw was seen to tell the model about a file that it refuses. */
const REASONS: Record<string, string> = {
  "refused-link": "symlink path component not allowed",
  "too-large": `File exceeds ${MAX_BYTES} bytes`,
};

/** One of the workspace's names: a file, or the words that stand in for it. */
export type Slot = { name: string } & ({ file: SourceFile } | { placeholder: string; isMissing: boolean });

const SESSIONS: Record<Options["session"], readonly string[]> = {
  main: NAMES,
  group: NAMES.slice(0, 5),
  scheduled: NAMES.slice(0, 4),
  subagent: NAMES.slice(0, 1),
};

function faultOf(
  { files, machine }: LoaderContext,
  name: string,
): { status: FileStatus; cause: Cause } | undefined {
  const file = files.open(name);
  if (!file)
    return (
      whyUnopened(files, name) ?? { status: "unreadable", cause: { code: "folder", message: "a folder" } }
    );
  if (machine?.ignoresCase ? file.path.toLowerCase() !== name.toLowerCase() : file.path !== name) {
    const remedy = `Put the text in ${name} itself, and make ${file.path} the link.`;
    return {
      status: "unreadable",
      cause: { code: "refused-link", message: "a link, which OpenClaw refuses", remedy },
    };
  }
  if (file.bytes.length <= MAX_BYTES) return undefined;
  const message = `larger than ${sizeOf(MAX_BYTES, "utf8-bytes")}`;
  return {
    status: "unreadable",
    cause: { code: "too-large", message, remedy: "Move most of it to other files." },
  };
}

function slotOf(context: LoaderContext, name: string): Slot[] {
  const { files } = context;
  if (files.stat(name) === "missing") {
    const placeholder = `[MISSING] Expected at: ${files.absolute(name)}`;
    return name === "USER.md" || name === "MEMORY.md" ? [] : [{ name, placeholder, isMissing: true }];
  }
  const fault = faultOf(context, name);
  const file = files.open(name);
  if (fault) {
    context.noteFile({ path: name, when: "startup", ...fault });
    return [
      {
        name,
        placeholder: `[UNREADABLE: ${REASONS[fault.cause.code] ?? fault.cause.message}]`,
        isMissing: false,
      },
    ];
  }
  if (file && /\S/.test(file.text)) return [{ name, file }];
  context.noteFile({ path: name, when: "startup", status: "skipped", cause: BLANK });
  return [];
}

function whyLeftOut({ session, setupComplete }: Options, isOff: boolean, name: string): string | undefined {
  if (isOff) return "contextInjection is set to never";
  if (!SESSIONS[session].includes(name)) return `not sent in a ${session} session`;
  return name === "BOOTSTRAP.md" && setupComplete ? "not sent once the set-up is complete" : undefined;
}

/** What the session takes from the root of the workspace, in order. */
export const slotsOf = (context: LoaderContext<Options>, isOff: boolean): Slot[] =>
  NAMES.flatMap((name) => {
    const message = whyLeftOut(context.options, isOff, name);
    if (message === undefined) return slotOf(context, name);
    if (context.files.stat(name) === "file")
      context.noteFile({
        path: name,
        when: "startup",
        status: "skipped",
        cause: { code: "turned-off", message },
      });
    return [];
  });
