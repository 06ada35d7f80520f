import { LoadlintError } from "../text/errors.ts";
import type { Parse } from "./types.ts";

/** Gives the native parser, or `undefined` if it is not installed. */
export type NativeParserLoader = () => Promise<Parse | undefined>;

/** Below this many bytes of Markdown, the reference parser is quick enough. */
const NATIVE_THRESHOLD = 128 * 1024;

export async function chooseParser(
  choice: "auto" | "remark" | "native",
  bytes: number,
  loadNative: NativeParserLoader | undefined,
): Promise<Parse> {
  if (choice === "native" || (choice === "auto" && bytes > NATIVE_THRESHOLD)) {
    const native = await loadNative?.();
    if (native) return native;
    if (choice === "native") {
      throw new LoadlintError(
        'The native parser is not installed for this system. Install loadlint with its optional dependencies, or use the parser "auto" or "remark".',
      );
    }
  }
  return (await import("./remark.ts")).parseWithRemark;
}
