import type { ReactNode } from "react";
import type { BarsFigure, LineFigure } from "../../core/review.ts";
import { DataTable } from "../ui/data-table.tsx";
import { keyed } from "../ui/keyed.ts";

export function BarChart({ figure }: { readonly figure: BarsFigure }): ReactNode {
  return (
    <ul className="bars">
      {keyed(figure.bars).map(([key, { label, share, value }]) => (
        <li key={key}>
          <span>{label}</span> <strong>{value}</strong>
          <span className="bar">
            <span style={{ width: `${100 * share}%` }} />
          </span>
        </li>
      ))}
    </ul>
  );
}

function short(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 1 });
}

/** The plot stretches to fit. Its labels are ordinary text, and so stay legible at any width. */
export function LineChart({
  figure: { points, xLabel, yLabel, baseline = 0 },
}: {
  readonly figure: LineFigure;
}): ReactNode {
  const [left, right] = [points[0]?.x ?? 0, points.at(-1)?.x ?? 0];
  const heights = points.map(({ y }) => y);
  const [low, high] = [Math.min(baseline, ...heights), Math.max(baseline, ...heights)];
  const across = (x: number): number => (100 * (x - left)) / (right - left || 1);
  const down = (y: number): number => (high === low ? 50 : (100 * (high - y)) / (high - low));
  const line = points.map(({ x, y }) => `${across(x)},${down(y)}`).join(" ");
  const zero = down(baseline);
  // A tick that is close to the axis would overlap its label.
  const ticks = [baseline, ...[high, low].filter((y) => Math.abs(down(y) - zero) > 12)];
  return (
    <>
      <div className="chart" aria-hidden="true">
        <p>{yLabel}</p>
        <div className="plot">
          {ticks.map((y) => (
            <span key={y} style={{ top: `${down(y)}%` }}>
              {short(y)}
            </span>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polygon
              fill="var(--accent)"
              opacity=".16"
              points={`0,${zero} ${line} ${across(right)},${zero}`}
            />
            <path stroke="var(--edge)" d={`M0 ${zero}H100`} />
            <polyline fill="none" stroke="var(--accent)" strokeWidth="2.5" points={line} />
          </svg>
        </div>
        <p className="ends">
          <span>{short(left)}</span> <span>{xLabel}</span> <span>{short(right)}</span>
        </p>
      </div>
      <details>
        <summary>The numbers</summary>
        <DataTable
          caption={yLabel}
          isCaptionHidden
          columns={[xLabel, yLabel]}
          rows={points.map(({ x, y }) => [short(x), short(y)])}
        />
      </details>
    </>
  );
}
