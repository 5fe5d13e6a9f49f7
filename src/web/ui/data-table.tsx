import type { ReactNode } from "react";
import { keyed } from "./keyed.ts";

/** Only a word this long may be broken to fit its column. */
const LONG_WORD = /\S{13}/;

interface DataTableProps {
  readonly caption: string;
  /** For a table whose heading already says what it is. */
  readonly isCaptionHidden?: boolean;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

export function DataTable({ caption, isCaptionHidden, columns, rows }: DataTableProps): ReactNode {
  return (
    <table>
      <caption className={isCaptionHidden ? "visually-hidden" : undefined}>{caption}</caption>
      <thead>
        <tr>
          {keyed(columns).map(([key, column]) =>
            column ? (
              <th key={key} scope="col">
                {column}
              </th>
            ) : (
              <td key={key} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {keyed(rows).map(([rowKey, row]) => (
          <tr key={rowKey}>
            {keyed(row).map(([key, cell]) => (
              <td key={key} className={LONG_WORD.test(String(cell)) ? "long-word" : undefined}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
