import type { Table } from "./suite.js";

/** Markdown that also lines up in a terminal. */
export function formatTable({ title, header, rows }: Table): string {
  const widths = header.map((name, column) => Math.max(name.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  const rule = widths.map((width, column) => (column === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  return `${title}\n\n${[header, rule, ...rows].map((row) => `| ${row.map(pad).join(" | ")} |`).join("\n")}`;
}
