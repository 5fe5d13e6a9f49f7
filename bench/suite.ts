import type { Mean } from "./statistics.ts";

/** `scale` multiplies the number of samples. Nothing is tuned on the default `seed`. `file` holds data to fit. */
export type Suite = (options: {
  readonly scale: number;
  readonly seed: string;
  readonly file?: string;
}) => Promise<void>;

export function withError(mean: Mean, digits: number): string {
  return `${mean.value.toFixed(digits)} ± ${mean.error.toFixed(digits)}`;
}

/** Prints a Markdown table, ready for the docs. */
export function printTable(
  columns: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}
