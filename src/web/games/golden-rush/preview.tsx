import { type ReactNode, useMemo } from "react";
import { seededRandom } from "../../../core/random.ts";
import { KINDS, POINTS } from "../../../games/golden-rush/board.ts";
import { dealBoard } from "../../../games/golden-rush/deal.ts";
import type { GoldenRushConfig } from "../../../games/golden-rush/types.ts";
import { Badge, Treasure } from "./art.tsx";
import { Mine } from "./mine.tsx";

export function Preview({ config }: { readonly config: GoldenRushConfig }): ReactNode {
  const { starts, resources } = useMemo(() => dealBoard(config, seededRandom("preview")), [config]);
  const players = starts.map((start) => ({ ...start, points: 0, total: 0, rounds: 0 }));
  return (
    <div className="stack">
      <h2>A board like this</h2>
      <Mine
        size={config.size}
        position={{ round: 1, players, resources }}
        names={["an adventurer", "an adventurer"]}
      />
      <ul className="row worth">
        {KINDS.map((kind) => (
          <li key={kind}>
            <Badge>
              <Treasure kind={kind} />
            </Badge>
            {kind} {POINTS[kind]}
          </li>
        ))}
      </ul>
    </div>
  );
}
