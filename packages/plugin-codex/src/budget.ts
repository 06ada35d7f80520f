import type { Budget, Cause, Excerpt, LoaderContext, SourceFile } from "@loadlint/core";
import { sizeOf } from "@loadlint/rule-kit";
import { isText } from "./discovery.ts";
import type { Settings } from "./settings.ts";

export function budgetFor(files: SourceFile[], { maxBytes, origin, setting }: Settings): Budget {
  const used = files.reduce((sum, file) => sum + file.bytes.length, 0);
  const paths = files.map((file) => file.path);
  const budget: Budget = { code: "chain", unit: "utf8-bytes", limit: maxBytes, used, paths, origin };
  if (used > maxBytes) budget.remedy = `Set ${setting} to ${used} or more.`;
  return budget;
}

/** The whole characters in the first bytes of a file, and the U+FFFD that a split one becomes. */
function beginningOf(file: SourceFile, count: number): { whole: string; split: string } {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const whole = decoder.decode(file.bytes.subarray(0, count), { stream: true });
  return { whole, split: decoder.decode() };
}

/** Each file as far as the budget reaches, spent from the root down. */
export function spend(context: LoaderContext, files: SourceFile[], budget: Budget): Excerpt[] {
  const limit = sizeOf(budget.limit, budget.unit);
  let left = budget.limit;
  return files.map((file) => {
    const content = context.excerpt(file);
    if (file.bytes.length <= left) {
      left -= file.bytes.length;
      return content;
    }
    const { whole, split } = beginningOf(file, left);
    if (isText(whole + split)) {
      const cause: Cause = {
        code: "over-budget",
        message: `past the ${limit} that project files share`,
        budget,
      };
      left = 0;
      return content.replace([
        { range: [whole.length, file.text.length], by: split, loss: "dropped", cause },
      ]);
    }
    const message = `none of it fits in the ${limit} that project files share`;
    const cause: Cause = { code: "budget-spent", message, budget };
    context.noteFile({ path: file.via, when: "startup", status: "skipped", cause });
    return content.replace([{ range: [0, file.text.length], loss: "dropped", cause }]);
  });
}
