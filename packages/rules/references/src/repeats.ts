import type { Document, Finding, Fix, Span } from "@loadlint/core";
import { addTo } from "@loadlint/kit";
import { isManaged } from "./reading/managed.ts";
import { endOf, type Snippet } from "./reading/passages.ts";
import { isInMarkdownSample } from "./reading/samples.ts";

const spanIn = ({ path }: Document, snippet: Snippet): Span => ({
  path,
  range: [snippet.start, endOf(snippet)],
});

/** One mention of something stale, and how to rewrite that mention if there is a way. */
export interface Stale<MessageId extends string> extends Pick<Finding<MessageId>, "messageId" | "data"> {
  /** Equal for mentions of the same thing. */
  cause: string;
  at: Snippet;
  /** The missing folder that it lies in. */
  lostFolder?: string | undefined;
  remedy?: { safety: Fix["safety"]; replace: Snippet; by: string } | undefined;
}

const MOST_RELATED = 20;

/** One finding for each cause, on its first mention, with a fix that mends them all. A tool's block or a sample has none. */
export function mergeRepeats<MessageId extends string>(
  document: Document,
  mentions: Stale<MessageId>[],
): Finding<MessageId>[] {
  const causes = new Map<string, [Stale<MessageId>, ...Stale<MessageId>[]]>();
  for (const mention of mentions.toSorted((a, b) => a.at.start - b.at.start)) {
    if (isManaged(document, mention.at.start) || isInMarkdownSample(document, mention.at.start)) continue;
    const group = causes.get(mention.cause);
    if (group) group.push(mention);
    else causes.set(mention.cause, [mention]);
  }
  return Array.from(causes.values(), (group) => {
    const [{ cause, messageId, data = {}, at, remedy }] = group;
    const edits = group.flatMap(({ remedy: own }) =>
      own && own.safety === remedy?.safety ? [{ ...spanIn(document, own.replace), text: own.by }] : [],
    );
    return {
      messageId,
      data,
      at: spanIn(document, at),
      identity: cause,
      related: group
        .slice(1, MOST_RELATED + 1)
        .map((repeat) => ({ ...spanIn(document, repeat.at), message: "Also named here" })),
      fixes: remedy ? [{ title: `Change it to ${remedy.by}`, safety: remedy.safety, edits }] : [],
    };
  });
}

const ONE_CAUSE_FROM = 3;

/** Several dead paths in one missing folder are one problem. One that has turned up elsewhere keeps its own fix. */
export function mergeByFolder<MessageId extends string>(
  findings: Finding<MessageId>[],
  mentions: Stale<MessageId>[],
): Finding<MessageId | "missingFolder">[] {
  const folders = new Map(mentions.map(({ cause, lostFolder }) => [cause, lostFolder]));
  const groups = new Map<string, Finding<MessageId>[]>();
  for (const finding of findings) {
    const folder = finding.messageId === "missing" ? folders.get(finding.identity ?? "") : undefined;
    addTo(groups, folder ?? "", finding);
  }
  return [...groups].flatMap(([folder, group]): Finding<MessageId | "missingFolder">[] => {
    const [first, ...rest] = group;
    if (!first || folder === "" || group.length < ONE_CAUSE_FROM) return group;
    const data = { ...first.data, folder: `${folder}/`, count: group.length };
    return [{ ...first, ...asParts(rest), messageId: "missingFolder", data }];
  });
}

/** Dead paths as further places of one problem, each of which keeps its identity in a baseline. */
export const asParts = (findings: Finding[]): Required<Pick<Finding, "related" | "parts">> => ({
  related: findings.map(({ at, data }) => ({ ...at, message: `${data?.path} does not exist` })),
  parts: findings.map(({ at, identity = "" }) => ({ ...at, identity })),
});
