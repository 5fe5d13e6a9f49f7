import { type ReactNode, useMemo } from "react";
import { seededRandom } from "../../../core/random.ts";
import { completeFleet } from "../../../games/battleship/layout.ts";
import type { BattleshipConfig } from "../../../games/battleship/types.ts";
import { Fleet } from "./art.tsx";
import { Ocean } from "./ocean.tsx";

export function Preview({ config }: { readonly config: BattleshipConfig }): ReactNode {
  const fleet = useMemo(() => completeFleet(config, [], seededRandom("preview")), [config]);
  return (
    <div className="stack">
      <h2>One way to hide this fleet</h2>
      <Ocean label="An example ocean" config={config} shots={[]} ships={fleet.ok ? fleet.value : []} />
      <Fleet fleet={config.fleet} />
    </div>
  );
}
