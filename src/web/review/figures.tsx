import "./review.css";
import type { ReactNode } from "react";
import type { Figure } from "../../core/review.ts";
import { DataTable } from "../ui/data-table.tsx";
import { keyed } from "../ui/keyed.ts";
import { Boards } from "./boards.tsx";
import { BarChart, LineChart } from "./charts.tsx";

function Drawing({ figure, draw }: { readonly figure: Figure; draw(label: string): ReactNode }): ReactNode {
  switch (figure.kind) {
    case "table":
      return <DataTable caption={figure.title} isCaptionHidden columns={figure.columns} rows={figure.rows} />;
    case "bars":
      return <BarChart figure={figure} />;
    case "line":
      return <LineChart figure={figure} />;
    case "boards":
      return <Boards figure={figure} draw={draw} />;
  }
}

interface FiguresProps {
  readonly figures: readonly Figure[];
  /** A game's own picture for a mark on a board. */
  readonly draw?: (label: string) => ReactNode;
}

export function Figures({ figures, draw = () => null }: FiguresProps): ReactNode {
  return (
    <div className="figures">
      {keyed(figures).map(([key, figure]) => (
        <section key={key} className={`card stack figure-${figure.kind}`}>
          <h2>{figure.title}</h2>
          <p>{figure.text}</p>
          <Drawing figure={figure} draw={draw} />
        </section>
      ))}
    </div>
  );
}
