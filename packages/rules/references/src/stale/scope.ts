import type { Agents, Document, DocumentContext, Role, Visitors } from "@loadlint/core";
import { isInRepository } from "@loadlint/kit";
import { needsCertainty } from "../reading/roles.ts";
import { mergeRepeats, type Stale } from "../repeats.ts";
import { homesOf } from "../repository/homes.ts";
import { type Repository, repositoryOf } from "../repository/repository.ts";
import { describesRepository, isInToolFolder } from "../repository/shipped.ts";

/** A document, and the repository whose facts it states. */
export interface Scope {
  document: Document;
  role: Role;
  agents: Agents;
  repository: Repository;
  /** The folders that it speaks for. */
  homes: string[];
  /** A rule file, skill or page in a tool's folder, which teaches a tool as often as it describes this project. */
  mayBeGeneric: boolean;
  skip(reason: string): void;
}

/** Reports what `find` gives, once for each cause. It should rule a file out by its bare text where it can. */
export function reportStale<MessageId extends string>(
  context: DocumentContext<unknown, MessageId>,
  find: (scope: Scope) => Stale<MessageId>[],
): Visitors {
  const { document, role } = context;
  if (!isInRepository(document.path) || !describesRepository(context)) return {};
  const stale = find({
    document,
    role,
    agents: context.agents,
    repository: repositoryOf(context.files),
    homes: homesOf(context),
    mayBeGeneric: needsCertainty(role) || isInToolFolder(context),
    skip: (reason) => context.skip(reason),
  });
  for (const finding of mergeRepeats(document, stale)) context.report(finding);
  return {};
}
