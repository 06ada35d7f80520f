import type { Cause, Delivery, FileOutcome, Files, LayerEntry, Loss, Snapshot, Span } from "@loadlint/core";
import { occasionOf, type Outline } from "@loadlint/formatters/parts";
import { listOf, memoize, quote, sizeOf } from "@loadlint/kit";
import { coverageOf } from "./pieces.ts";
import type { Finding } from "./types.ts";

/** The repository, as a finding reads it. */
export interface Texts {
  files: Files;
  outline(path: string): Outline;
}

const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(" ");

function arrivalOf(delivery: Delivery): Finding {
  if (delivery.when === "on-demand") return { fate: "on-demand", why: `it arrives ${occasionOf(delivery)}` };
  return { fate: "received", why: delivery.when === "identity" ? "as its identity" : "at startup" };
}

function remedyFor(fate: Loss, { remedy, budget, evidence = [] }: Cause, { outline }: Texts): string {
  if (remedy) return remedy;
  if (fate === "stripped") return "Write it in the body of the file, as plain text.";
  if (fate === "blocked") {
    const places = evidence.map(({ path, range }) => {
      const file = outline(path);
      return `${quote(file.text.slice(...range))} (${path}:${file.line(range[0])})`;
    });
    return `Reword ${listOf(places, 3) || "what the agent objects to"}.`;
  }
  if (!budget || budget.used <= budget.limit) return "Move it nearer the start, or shorten the text.";
  const shared = budget.paths.length > 1 ? "the files that share the limit" : "the text";
  const subject = budget.code === "listing" ? "the descriptions" : shared;
  const excess = sizeOf(budget.used - budget.limit, budget.unit);
  return sentences(`Move it nearer the start, or shorten ${subject} by ${excess}.`, budget.remedy);
}

const lossOf = (fate: Loss, cause: Cause, texts: Texts): Finding => ({
  fate,
  why: cause.message,
  remedy: remedyFor(fate, cause, texts),
});

/** Only a skill's name and description are in a listing. The rest is read when it is used. */
function ofEntry({ kind, name, status, cause }: LayerEntry, texts: Texts): Finding {
  if (status === "listed" || status === "cut" || !cause)
    return { fate: "on-demand", why: `it arrives when the ${kind} ${quote(name)} is used` };
  if (cause.code === "manual-only")
    return { fate: "on-demand", why: `it arrives only when someone names the ${kind} ${quote(name)}` };
  if (cause.budget) return lossOf("dropped", cause, texts);
  const why = `${kind === "memory" ? "not loaded" : `the ${kind} is not listed`}: ${cause.message}`;
  return { fate: cause.code === "clash" ? "shadowed" : "unread", why, remedy: cause.remedy };
}

function ofOutcome({ status, cause }: FileOutcome, texts: Texts): Finding {
  const winner = cause?.evidence?.[0]?.path;
  if (status === "shadowed") {
    const remedy = cause?.remedy ?? (winner && `Move the text to ${winner}.`);
    return {
      fate: "shadowed",
      why: winner ? `${winner} is read instead` : "another file is read instead",
      remedy,
    };
  }
  if (cause && status === "blocked") return lossOf("blocked", cause, texts);
  if (cause?.budget) return lossOf("dropped", cause, texts);
  if (status === "loaded") return { fate: "stripped", why: "the file loads without this part" };
  return { fate: "unread", why: cause?.message ?? `the file is ${status}`, remedy: cause?.remedy };
}

/** By real path. Where a file has several entries, one that is listed wins. */
const entriesOf = memoize(({ layers }: Snapshot) =>
  memoize((files: Files) => {
    const isOut = ({ status }: LayerEntry) => Number(status === "hidden" || status === "unlisted");
    const entries = layers.flatMap((layer) => layer.entries).sort((a, b) => isOut(b) - isOut(a));
    return new Map(entries.map((entry) => [files.realPath(entry.path), entry]));
  }),
);

/** What becomes of a span for one agent. Nothing if the agent does not know of the file. */
export function findingOf(snapshot: Snapshot, span: Span, texts: Texts): Finding | undefined {
  const { arrival, loss } = coverageOf(snapshot, span, texts.outline(span.path).text);
  if (loss && !(arrival && loss.fate === "stripped"))
    return { ...lossOf(loss.fate, loss.cause, texts), ...(arrival && { partly: true }) };
  if (arrival) {
    const found = arrivalOf(arrival);
    return loss ? { ...found, partly: true, why: `${found.why}, less ${loss.cause.message}` } : found;
  }
  const entry = entriesOf(snapshot)(texts.files).get(span.path);
  if (entry) return ofEntry(entry, texts);
  const outcomes = snapshot.files.filter(({ realPath }) => realPath === span.path);
  const outcome = outcomes.find(({ status }) => status === "loaded") ?? outcomes[0];
  return outcome && ofOutcome(outcome, texts);
}
