import { LoadlintError } from "@loadlint/core/engine";

export function serve(_options: { configFile?: string | false; root?: string }): void {
  throw new LoadlintError("The language server is not part of this build.");
}
