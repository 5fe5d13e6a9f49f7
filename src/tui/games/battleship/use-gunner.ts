/** The keys of the battle: aiming, marking a salvo, firing, and choosing whose ocean. */
import { useState } from "react";
import { aimAt, aimsIn, fireSalvo, marksOf, sameAim } from "../../../client/games/aiming.ts";
import type { Frame } from "../../../client/table.ts";
import { range } from "../../../core/lists.ts";
import { refuse } from "../../../core/result.ts";
import type { Seat } from "../../../core/rules.ts";
import { targetsOf } from "../../../games/battleship/aims.ts";
import { Grid } from "../../../games/battleship/grid.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import { useKeys } from "../../hooks.ts";
import type { Binding } from "../../io/keyboard.ts";
import { isCharacter } from "../../io/keys.ts";
import { type BoardProps, canMove } from "../game-screen.ts";
import { MOVING_KEYS } from "./ocean.tsx";
import { aimed, isTypingKey, type Sights, squareInSights } from "./sights.ts";

export interface Gunner {
  /** The ocean that was chosen. Without one, a spectator follows the shots. */
  readonly target: Seat | undefined;
  /** Absent for somebody with no shot to fire. */
  readonly sights: Sights | undefined;
}

/** A person takes up where they last fired, or where a hint points. */
function startOf({ frame, hint }: BoardProps<Battleship>): { target?: Seat; sights: Sights } {
  const hinted = aimsIn(frame, hint?.move)[0];
  const last =
    hinted ?? frame.history.findLast((event) => event.type === "shot" && event.seat === frame.seat);
  if (!last || !("square" in last)) return { sights: { cell: 0, isSet: false, typed: "" } };
  return {
    target: last.target,
    sights: { cell: Grid.of(frame.config.size).cell(last.square), isSet: true, typed: "" },
  };
}

function oceansToChoose({ view, seat, players, outcome }: Frame<Battleship>): Seat[] {
  return outcome ? range(players.length).filter((each) => each !== seat) : targetsOf(view.oceans, seat);
}

export function useGunner(props: BoardProps<Battleship>): Gunner {
  const { frame, table } = props;
  const { config, view, seat } = frame;
  const [{ target: chosen, sights }, setState] = useState(() => startOf(props));
  const targets = oceansToChoose(frame);
  const canFire = canMove(props) && view.phase === "fire" && Boolean(view.oceans[seat ?? 0]?.afloat.length);
  const target = targets.find((each) => each === chosen) ?? (canFire ? targets[0] : undefined);
  const marks = marksOf(frame);
  const isSalvo = view.shots > 1;
  const isLoaded = isSalvo && marks.length === view.shots;

  const aim = (key: string): void => setState({ target, sights: aimed(config.size, sights, key) });
  const pull: Binding["run"] = (key) => {
    if (!table || target === undefined) return;
    if (isLoaded && key === "enter") return fireSalvo(table);
    const square = squareInSights(config.size, sights);
    setState({ target, sights: { ...sights, typed: "", isSet: square.ok } });
    if (!square.ok) return square;
    const shot = { target, square: square.value };
    if (isSalvo && key === "enter" && marks.some((mark) => sameAim(mark, shot)))
      return refuse("aim", `${shot.square} is marked already. Space takes a mark off.`);
    return aimAt(table, shot);
  };
  const turn = (key: string): void => {
    const place = target === undefined ? 0 : targets.indexOf(target) + (key === "tab" ? 1 : -1);
    setState({ target: targets.at(place % targets.length), sights });
  };
  // A letter that is neither a column nor a command still starts a square, which is then refused whole.
  const isStray = (key: string): boolean => isCharacter(key) && /[^ qxi?!#=]/i.test(key);
  const firing: (Binding | false)[] = [
    { keys: MOVING_KEYS, shown: "←↑↓→", label: "aim", help: "aim; h, j, k and l do too", run: aim },
    {
      keys: ["backspace"],
      accepts: (key) => isTypingKey(config.size, key) || isStray(key),
      shown: "b4",
      label: "square",
      help: "type a square to aim at it",
      run: aim,
    },
    isSalvo && {
      keys: [" "],
      label: "mark",
      help: "mark a square for the salvo, or take its mark off",
      run: pull,
    },
    { keys: ["enter", " "], label: isLoaded || !isSalvo ? "fire" : "mark", run: pull },
  ];
  useKeys(
    [
      ...(canFire ? firing : []),
      frame.players.length > 2 &&
        targets.length > 1 && {
          keys: ["tab", "shift+tab"],
          label: "ocean",
          help: "choose whose ocean",
          run: turn,
        },
    ],
    "game",
  );
  return { target, sights: canFire ? sights : undefined };
}
