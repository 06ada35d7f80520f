import { printable } from "@loadlint/formatters/parts";

/** HTML that is safe to emit. A plain string never is, and is escaped wherever it is put. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** What people cannot see is spelled out. Tabs and line ends stay, for text that is shown as written. */
const escape = (text: string): string =>
  text
    .replace(/[^\t\n]+/g, printable)
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "")
    // The page may be printed to a GitHub log, where `::` and `##[` start commands.
    .replace(/(?<=:):|(?<=##)\[/g, (character) => `&#${character.charCodeAt(0)};`);

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(sourceOf).join("");
  return content === false || content === undefined ? "" : escape(String(content));
}

/** A template whose values are escaped. Not named `html`, because Prettier would reflow it. */
export const markup = (parts: TemplateStringsArray, ...values: Content[]): Markup =>
  new Markup(parts.map((part, index) => part + sourceOf(values[index])).join(""));
