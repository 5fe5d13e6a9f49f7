import type { ReactNode } from "react";
import { aimAt, aimsIn, fireSalvo, latestShots, marksOf } from "../../../client/games/aiming.ts";
import { at, range } from "../../../core/lists.ts";
import type { Seat } from "../../../core/rules.ts";
import { counted } from "../../../core/text.ts";
import { targetsOf } from "../../../games/battleship/aims.ts";
import { Grid } from "../../../games/battleship/grid.ts";
import { visibleFleet, wrecksOf } from "../../../games/battleship/picture.ts";
import type { Aim, Battleship } from "../../../games/battleship/types.ts";
import { oceanTitle } from "../../../games/battleship/wording.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { onCell } from "../../ui/cells.ts";
import type { MatchViewProps } from "../game-screen.ts";
import { Crosshair, Fleet } from "./art.tsx";
import { Ocean } from "./ocean.tsx";
import { Placement } from "./placement.tsx";

function OceanPanel({
  frame,
  controls,
  owner,
}: MatchViewProps<Battleship> & { readonly owner: Seat }): ReactNode {
  const { config, view, seat, players, outcome } = frame;
  const grid = Grid.of(config.size);
  const { shots, afloat } = at(view.oceans, owner);
  const title = oceanTitle(at(players, owner));
  const targets = controls && seat !== null && !outcome ? targetsOf(view.oceans, seat) : [];
  const here = (aims: readonly Aim[]): string[] =>
    aims.filter(({ target }) => target === owner).map(({ square }) => square);
  const aimed = { hinted: here(aimsIn(frame, controls?.hint?.move)), marked: here(marksOf(frame)) };
  const crosshairs = Object.entries(aimed).flatMap(([note, squares]) =>
    squares.map((square) => [square, note] as const),
  );

  const fire = async (cell: number): Promise<void> => {
    if (!controls) return;
    const result = await aimAt(controls.table, { target: owner, square: grid.square(cell) });
    controls.showRefusal(result);
    if (result.ok && view.shots > 1)
      announce(`${marksOf(controls.table.frame).length} of ${view.shots} shots aimed.`);
  };

  return (
    <section className={owner === seat && !outcome ? "waters own" : "waters"}>
      <h2>
        {title} <small>{afloat.length === 0 ? "out" : `${afloat.length} afloat`}</small>
      </h2>
      <Ocean
        label={title}
        config={config}
        shots={shots}
        ships={visibleFleet(view, owner, seat)}
        fresh={here(latestShots(frame))}
        notes={new Map(crosshairs)}
        wantsFocus={owner === targets[0]}
        onPick={targets.includes(owner) ? fire : undefined}
      >
        {crosshairs.map(([square, note]) => (
          <g key={`${note} ${square}`} transform={onCell(grid.size, grid.cell(square))}>
            <Crosshair className={note} />
          </g>
        ))}
      </Ocean>
      <Fleet fleet={config.fleet} wrecks={wrecksOf(shots)} />
    </section>
  );
}

export function MatchView({ frame, controls }: MatchViewProps<Battleship>): ReactNode {
  const { view, seat, players, outcome, config } = frame;
  if (controls && seat !== null && view.phase === "place" && !outcome)
    return <Placement key={seat} frame={frame} controls={controls} />;
  const owners = range(players.length).sort((a, b) => Number(a === seat) - Number(b === seat));
  const aimed = marksOf(frame).length;
  return (
    <>
      {controls && seat !== null && !outcome && config.fire === "salvo" && (
        <div className="row salvo">
          <Button
            className="primary"
            icon="aim"
            shortcut="f"
            isDisabled={aimed === 0 || aimed < view.shots}
            onPress={() => controls.showRefusal(fireSalvo(controls.table))}
          >
            Fire salvo
          </Button>
          <p>
            {view.shots === 1
              ? "One shot: pick a square to fire."
              : view.shots > 1 && `${aimed} of ${counted(view.shots, "shot")} aimed`}
          </p>
        </div>
      )}
      <div className={owners.length === 2 && seat !== null && !outcome ? "oceans lopsided" : "oceans"}>
        {owners.map((owner) => (
          <OceanPanel key={owner} frame={frame} controls={controls} owner={owner} />
        ))}
      </div>
    </>
  );
}
