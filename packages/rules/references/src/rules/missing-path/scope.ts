import type { Agents, Document, Role } from "@loadlint/core";
import type { Passage } from "../../reading/passages.ts";
import type { Repository } from "../../repository/repository.ts";

/** A document and the folders that its paths may start from. */
export interface Scope {
  document: Document;
  repository: Repository;
  agents: Agents;
  role: Role;
  /** Whether it is a rule file, page, skill or the like, and not the main file of the repository or of a folder. */
  teachesByExample: boolean;
  /** Whether it is a main file at the top of the repository, which has nothing else to be about. */
  isRoot: boolean;
  /** Whether an agent that reads it takes `@path` for an import, which another rule checks. */
  hasImports: boolean;
  /** The folders that it is read from and all above them, nearest first. */
  bases: string[];
  near(passage: Passage): string[];
}
