import "./layout.css";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { aimAt, aimsIn, fireSalvo, lastAimOf, latestShots, marksOf } from "../../../client/games/aiming.ts";
import type { Frame } from "../../../client/table.ts";
import { at, range } from "../../../core/lists.ts";
import type { Seat } from "../../../core/rules.ts";
import { counted } from "../../../core/text.ts";
import { targetsOf } from "../../../games/battleship/aims.ts";
import { Grid } from "../../../games/battleship/grid.ts";
import { visibleFleet, wrecksOf } from "../../../games/battleship/picture.ts";
import type { Aim, Battleship } from "../../../games/battleship/types.ts";
import { oceanTitle } from "../../../games/battleship/wording.ts";
import { announce } from "../../ui/announcer.tsx";
import type { Zoom } from "../../ui/board.tsx";
import { Button } from "../../ui/button.tsx";
import { onCell } from "../../ui/cells.ts";
import { useFitting } from "../../ui/use-fitting.ts";
import type { MatchViewProps } from "../game-screen.ts";
import { Crosshair, Fleet } from "./art.tsx";
import { Ocean } from "./ocean.tsx";
import { Placement } from "./placement.tsx";

interface OceanPanelProps extends MatchViewProps<Battleship> {
  readonly owner: Seat;
  readonly zoom?: Zoom;
}

/** The ocean that a turn starts on: the one that the seat last fired at, while it has a ship afloat. */
function firstTargetOf(frame: Frame<Battleship>): Seat | undefined {
  const targets = targetsOf(frame.view.oceans, frame.seat);
  const last = lastAimOf(frame)?.target;
  return targets.find((target) => target === last) ?? targets[0];
}

function OceanPanel({ frame, controls, owner, zoom }: OceanPanelProps): ReactNode {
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

  const last = lastAimOf(frame, owner);

  const fire = async (cell: number): Promise<void> => {
    if (!controls) return;
    const result = await aimAt(controls.table, { target: owner, square: grid.square(cell) });
    controls.showRefusal(result);
    if (result.ok && view.shots > 1)
      announce(`${marksOf(controls.table.frame).length} of ${view.shots} shots aimed.`);
  };

  return (
    <section className={owner === seat && !outcome ? "waters own-waters" : "waters"} data-owner={owner}>
      <h2>
        <span className="ellipsis">{title}</span>{" "}
        <small>{afloat.length === 0 ? "out" : `${afloat.length} afloat`}</small>
      </h2>
      <Ocean
        label={title}
        config={config}
        shots={shots}
        ships={visibleFleet(view, owner, seat)}
        fresh={here(latestShots(frame))}
        notes={new Map(crosshairs)}
        centre={aimed.hinted.map((square) => grid.cell(square))[0]}
        start={last && grid.cell(last.square)}
        zoom={zoom}
        wantsFocus={targets.length > 0 && owner === firstTargetOf(frame)}
        onPick={targets.includes(owner) ? fire : undefined}
      >
        {crosshairs.map(([square, note]) => (
          <g key={`${note} ${square}`} transform={onCell(grid.size, grid.cell(square))}>
            <Crosshair isHint={note === "hinted"} />
          </g>
        ))}
      </Ocean>
      <Fleet fleet={config.fleet} wrecks={wrecksOf(shots)} />
    </section>
  );
}

function Salvo({ frame, controls }: Required<MatchViewProps<Battleship>>): ReactNode {
  const { shots } = frame.view;
  const aimed = marksOf(frame).length;
  return (
    <div className="row salvo">
      <p>
        {shots === 1
          ? "One shot: pick a square to fire."
          : shots > 1 && `${aimed} of ${counted(shots, "shot")} aimed`}
      </p>
      <Button
        className="primary"
        icon="aim"
        shortcut="f"
        isDisabled={aimed === 0 || aimed < shots}
        onPress={() => controls.showRefusal(fireSalvo(controls.table))}
      >
        Fire salvo
      </Button>
    </div>
  );
}

/** During a hand-over, the owner of the ocean at which a person last fired. */
function lastFiredAt({ history, people, handOver }: Frame<Battleship>): Seat | undefined {
  if (handOver === undefined) return undefined;
  const shot = history.findLast((event) => event.type === "shot" && people.includes(event.seat));
  return shot?.type === "shot" ? shot.target : undefined;
}

function panTo(row: HTMLElement | null, owner: Seat | undefined): void {
  row?.querySelector(`[data-owner="${owner}"]`)?.scrollIntoView({ block: "nearest", inline: "start" });
}

export function MatchView({ frame, controls }: MatchViewProps<Battleship>): ReactNode {
  const { view, seat, players, outcome, config } = frame;
  const row = useRef<HTMLDivElement>(null);
  useFitting(".waters .ellipsis, .chips bdi, .oceans .fleet");
  const hinted = aimsIn(frame, controls?.hint?.move)[0]?.target;
  useEffect(() => panTo(row.current, hinted), [hinted]);
  const panToTarget = useEffectEvent(() => panTo(row.current, firstTargetOf(frame)));
  useLayoutEffect(() => void (seat !== null && panToTarget()), [seat]);
  // Each person at a shared screen has a zoom of their own, which outlasts the hand-overs.
  const [wholeFor, setWholeFor] = useState<Readonly<Record<Seat, boolean>>>({});
  const zoom: Zoom = [
    wholeFor[seat ?? 0] ?? false,
    (isWhole) => setWholeFor({ ...wholeFor, [seat ?? 0]: isWhole }),
  ];

  const isOut = (owner: Seat): boolean => at(view.oceans, owner).afloat.length === 0;
  const isPlaying = controls && seat !== null && !outcome && !isOut(seat);
  if (isPlaying && view.phase === "place") return <Placement key={seat} frame={frame} controls={controls} />;
  const owners = range(players.length);
  const firedAt = lastFiredAt(frame);
  const small = config.solo ? 0 : (seat ?? (firedAt === undefined ? 0 : (firedAt + 1) % players.length));
  // Oceans that can still be fired at come first.
  const rank = (owner: Seat): number => Number(controls !== undefined && !outcome && isOut(owner));
  const large =
    firedAt === undefined
      ? owners.filter((owner) => owner !== small).sort((a, b) => rank(a) - rank(b))
      : [firedAt];
  return (
    <>
      <div className="stage-main oceans" ref={row}>
        {large.map((owner) => (
          <div key={`${seat} ${owner}`} className="fit">
            <OceanPanel frame={frame} controls={controls} owner={owner} zoom={zoom} />
          </div>
        ))}
      </div>
      <div className="stage-aside">
        {config.solo ? (
          !outcome && (
            <p className="card shot-count">
              {frame.exercise?.tally ?? counted(at(view.oceans, 1).shots.length, "shot")}
            </p>
          )
        ) : (
          <div className="harbour">
            <div className="orders">
              {large.length > 1 && (
                <div className="row chips">
                  {large.map((owner) => (
                    <Button
                      key={owner}
                      aria-label={`Show ${at(players, owner).name}`}
                      onPress={() => panTo(row.current, owner)}
                    >
                      <bdi>{at(players, owner).name}</bdi>
                    </Button>
                  ))}
                </div>
              )}
              {isPlaying && config.fire === "salvo" && <Salvo frame={frame} controls={controls} />}
            </div>
            <OceanPanel key={small} frame={frame} controls={controls} owner={small} />
          </div>
        )}
      </div>
    </>
  );
}
