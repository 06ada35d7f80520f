import {
  alignColumns,
  type Colors,
  colorsFor,
  joinBlocks,
  printable,
  wrap,
} from "@loadlint/formatters/parts";
import { type Item, type Page, placeName, type Section, STATUS_WORDS, type Table } from "./page-types.ts";

const WIDTH = 100;

function sentenceOf({ label, status, place, text, aside }: Item, colors: Colors): string {
  const paints = { pass: colors.green, warn: colors.yellow, fail: colors.red, "n/a": colors.dim };
  const body = [
    place && colors.cyan(printable(placeName(place))),
    text && printable(text),
    aside && colors.dim(printable(`(${aside})`)),
  ];
  return [
    label && colors.bold(printable(label)),
    status && paints[status](STATUS_WORDS[status]),
    body.filter(Boolean).join(" "),
  ]
    .filter(Boolean)
    .join(": ");
}

function itemLines(item: Item, marker: string, indent: number, colors: Colors): string[] {
  const inner = indent + marker.length + 1;
  const margin = " ".repeat(inner);
  const blocks = [
    ...(item.verbatim?.trimEnd().split(/\r?\n/) ?? []).map((line) => `${colors.dim("│")} ${printable(line)}`),
    ...(item.command ? [`$ ${colors.green(printable(item.command))}`] : []),
  ];
  const [first, ...rest] = wrap(sentenceOf(item, colors) + (blocks.length > 0 ? ":" : ""), WIDTH - inner);
  return [
    `${" ".repeat(indent)}${marker} ${first}`,
    ...[...rest, ...blocks].map((line) => (margin + line).trimEnd()),
    ...(item.children ?? []).flatMap((child) => itemLines(child, "-", inner, colors)),
  ];
}

function tableLines({ head, rows }: Table, colors: Colors): string[] {
  const paints = { loaded: colors.green, later: colors.cyan, unused: colors.dim, lost: colors.red };
  const sizeWidth = head[1]?.length ?? 0;
  const cells = rows.map(({ name, size, verdicts }) => [
    printable(name),
    size.padStart(sizeWidth),
    ...verdicts.map(({ text, tone }) => paints[tone](text)),
  ]);
  return alignColumns([head.map((title) => colors.bold(printable(title))), ...cells], "   ").map(
    (line) => `  ${line}`,
  );
}

function sectionLines(
  { title, table, items = [], numbered, remarks = [] }: Section,
  colors: Colors,
): string[] {
  return [
    colors.bold(colors.underline(title)),
    ...(table ? tableLines(table, colors) : []),
    ...items.flatMap((item, index) => itemLines(item, numbered ? `${index + 1}.` : "-", 2, colors)),
    ...remarks.flatMap((remark) => wrap(printable(remark), WIDTH - 2)).map((line) => `  ${colors.dim(line)}`),
  ];
}

/** For a terminal. */
export function text({ title, alerts, loaded, sections }: Page, color: boolean): string {
  const colors = colorsFor(color);
  return joinBlocks([
    [colors.bold(printable(title))],
    alerts.flatMap((alert) => wrap(sentenceOf(alert, colors), WIDTH)).map((line) => colors.red(line)),
    [printable(loaded)],
    ...sections.map((section) => sectionLines(section, colors)),
  ]);
}
