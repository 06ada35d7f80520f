export { testRule } from "./rule-tester.ts";
export { testLoader } from "./test-loader.ts";
export type * from "./types.ts";
