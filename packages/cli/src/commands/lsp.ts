import { serve } from "@loadlint/language-server";
import type { Invocation } from "../flags.ts";

export function lspCommand({ flags }: Invocation): undefined {
  serve({
    configFile: flags["no-config"] ? false : flags.config,
    root: flags.root,
    local: flags.local === true,
  });
}
