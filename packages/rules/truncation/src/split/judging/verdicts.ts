import type { Signs } from "./signs.ts";
import { HISTORY, LAYOUT, type Theme } from "./themes.ts";
import type { Title } from "./titles.ts";

/** Why a section is not needed for every task. */
export interface Occasion {
  /** What says when it is: the heading, its subheadings (`topics`), or a folder, tool or paths that it is about. */
  by: "task" | "subject" | "theme" | "topics" | "folder" | "tool" | "places" | "quotation";
  title: Title;
  /** The folder or tool that it is about. */
  about?: string;
  signs?: Signs;
  /** See `Move.risk`. */
  risk: number;
  /** Missing if its rules and commands may hold on other occasions too. */
  scope: Theme["occasion"];
}

/** `stays` holds for every task. `narrowed` does too, unless a heading above narrows it. `unknown` has no sign. */
export type Verdict = Occasion | "stays" | "narrowed" | "unknown";

/** What stands above a section. */
export interface Position {
  /** A heading with an occasion. */
  isNested: boolean;
  /** A heading for what applies to every task. */
  amongRules: boolean;
}

export const isSeries = (occasion: Occasion | undefined): boolean => occasion?.title.theme === HISTORY;

export const asLayout = (title: Title): Occasion => ({
  by: "theme",
  title: { ...title, theme: LAYOUT },
  risk: 0,
  scope: undefined,
});
