import type { Role } from "@loadlint/core";

/** Every kind of document that can name something in the repository. */
export const ALL_ROLES: Role[] = ["instructions", "page", "skill", "command", "subagent", "memory"];

/** Skills, commands, subagents and memory are full of examples, and are often written for any project. */
export const needsCertainty = (role: Role): boolean => role !== "instructions" && role !== "page";
