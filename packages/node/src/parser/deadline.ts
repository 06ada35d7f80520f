import vm from "node:vm";
import { codeOf } from "../system-errors.ts";

let runner: { script: vm.Script; context: vm.Context } | undefined;

/** Runs synchronous work, and gives `undefined` if it has to be stopped after this many milliseconds. */
export function withDeadline<Result>(work: () => Result, timeout: number): Result | undefined {
  const { script, context } = (runner ??= { script: new vm.Script("work()"), context: vm.createContext() });
  context.work = work;
  try {
    return script.runInContext(context, { timeout }) as Result;
  } catch (thrown) {
    if (codeOf(thrown) === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw thrown;
  } finally {
    context.work = undefined;
  }
}
