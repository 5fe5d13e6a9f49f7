import "./wheel.css";
import { type CSSProperties, type ReactNode, useId, useState } from "react";
import { at, range } from "../../../core/lists.ts";
import { beats } from "../../../games/rps/options.ts";
import type { OptionList } from "../../../games/rps/types.ts";
import { describeOption, presetTip } from "../../../games/rps/wording.ts";
import { SignPicture } from "./signs.tsx";

/** More options than this are dots without names, and are chosen from a list. */
const MOST_NAMED = 15;
/** With more options than this, only the chosen option's arrows are drawn, to keep the picture legible. */
const MOST_WITH_ALL_ARROWS = 7;
const MOST_DOTS = 61;
const RADIUS = 39;

function pointOf(place: number, count: number): { x: number; y: number } {
  const angle = (2 * Math.PI * place) / count;
  return { x: 50 + RADIUS * Math.sin(angle), y: (count === 3 ? 57 : 50) - RADIUS * Math.cos(angle) };
}

/** From the winner to the loser, stopping `gap` short of each. */
function arrow(from: number, to: number, count: number, gap: number): string {
  const [a, b] = [pointOf(from, count), pointOf(to, count)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
  const [x, y] = [b.x - dx * gap, b.y - dy * gap];
  const barb = (side: number): string => `${x - 2.4 * dx + side * dy} ${y - 2.4 * dy - side * dx}`;
  return `M${a.x} ${a.y}L${x} ${y}M${barb(1.4)}L${x} ${y}L${barb(-1.4)}`;
}

/** Who beats whom. */
export function Wheel({ config }: { readonly config: OptionList }): ReactNode {
  const { options } = config;
  const count = options.length;
  const [wanted, choose] = useState(0);
  const id = useId();
  const chosen = Math.min(wanted, count - 1);
  const isNamed = count <= MOST_NAMED;
  const nodeSize = isNamed ? Math.min(22, 150 / count + 3) : 2;
  // An odd stride shows both the winners and the losers under either rule.
  const stride = Math.ceil(count / MOST_DOTS) | 1;
  const places = range(count).filter((place) => place % stride === 0 || place === chosen);
  const arrowsFrom = (winner: number): string =>
    places
      .filter((loser) => beats(config, winner, loser))
      .map((loser) => arrow(winner, loser, count, nodeSize / 2 + 1))
      .join("");
  const tip = presetTip(config);

  return (
    <div className="stack wheel">
      <h2>Who beats whom</h2>
      <div
        className={count > MOST_WITH_ALL_ARROWS ? "rim crowded" : "rim"}
        style={{ "--spacing": `${2 * RADIUS * Math.sin(Math.PI / count)}cqw` } as CSSProperties}
      >
        <svg viewBox="0 0 100 100" fill="none" strokeWidth=".4" aria-hidden="true">
          {count <= MOST_WITH_ALL_ARROWS && <path stroke="var(--edge)" d={places.map(arrowsFrom).join("")} />}
          <path stroke="var(--accent)" strokeWidth=".8" d={arrowsFrom(chosen)} />
          {!isNamed &&
            places.map((place) => {
              const { x, y } = pointOf(place, count);
              return <circle key={place} cx={x} cy={y} r={place === chosen ? 2.5 : 1} fill="var(--ink)" />;
            })}
        </svg>
        {isNamed &&
          places.map((place) => {
            const { x, y } = pointOf(place, count);
            return (
              <button
                key={place}
                type="button"
                className={y < 40 ? "above" : undefined}
                aria-pressed={place === chosen}
                style={{ left: `${x}%`, top: `${y}%`, width: `${nodeSize}%` }}
                onClick={() => choose(place)}
              >
                <SignPicture option={at(options, place)} />
                <span className="tag ellipsis">{options[place]}</span>
              </button>
            );
          })}
      </div>
      {!isNamed && (
        <div className="field">
          <label htmlFor={id}>Show what it beats</label>
          <select id={id} value={chosen} onChange={({ target }) => choose(Number(target.value))}>
            {options.map((option, place) => (
              <option key={option} value={place}>
                {option}
              </option>
            ))}
          </select>
        </div>
      )}
      <p aria-live="polite">{describeOption(config, chosen)}.</p>
      {tip && <p className="hint">{tip}</p>}
    </div>
  );
}
