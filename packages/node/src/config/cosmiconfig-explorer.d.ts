// cosmiconfig ships this class without its types.
import type { Options, PublicExplorer } from "cosmiconfig";

declare module "cosmiconfig/dist/Explorer.js" {
  export const Explorer: new (options: Options) => Pick<PublicExplorer, "load" | "search">;
}
