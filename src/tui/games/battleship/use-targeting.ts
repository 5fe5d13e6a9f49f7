/** The keys of the battle: aiming, marking a salvo, firing and choosing the target ocean. */
import { useState } from "react";
import { aimAt, aimsIn, fireSalvo, lastAimOf, marksOf, sameAim } from "../../../client/games/aiming.ts";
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
import { type AimCursor, aimedSquare, applyAimKey, isHalfTyped, isTypingKey } from "./aim-cursor.ts";
import { MOVEMENT_KEYS } from "./ocean.tsx";

export interface Targeting {
  /** The chosen ocean. Without one, a spectator's view follows the latest shot. */
  readonly target: Seat | undefined;
  /** Absent when this player cannot fire. */
  readonly aimCursor: AimCursor | undefined;
}

/** The cursor starts on the hinted square, or else on the player's last shot. */
function initialAim({ frame, hint }: BoardProps<Battleship>): { target?: Seat; aimCursor: AimCursor } {
  const last = aimsIn(frame, hint?.move)[0] ?? lastAimOf(frame);
  if (!last) return { aimCursor: { cell: 0, isSet: false, typed: "" } };
  return {
    target: last.target,
    aimCursor: { cell: Grid.of(frame.config.size).cell(last.square), isSet: true, typed: "" },
  };
}

function oceansToChoose({ view, seat, players, outcome }: Frame<Battleship>): Seat[] {
  return outcome ? range(players.length).filter((each) => each !== seat) : targetsOf(view.oceans, seat);
}

export function useTargeting(props: BoardProps<Battleship>): Targeting {
  const { frame, table } = props;
  const { config, view, seat } = frame;
  const [{ target: chosen, aimCursor }, setState] = useState(() => initialAim(props));
  const targets = oceansToChoose(frame);
  const canFire = canMove(props) && view.phase === "fire" && Boolean(view.oceans[seat ?? 0]?.afloat.length);
  const target = targets.find((each) => each === chosen) ?? (canFire ? targets[0] : undefined);
  const marks = marksOf(frame);
  const isSalvo = view.shots > 1;
  const isSalvoFull = isSalvo && marks.length === view.shots;

  const aim = (key: string): void =>
    setState({ target, aimCursor: applyAimKey(config.size, aimCursor, key) });
  const fireOrMark: Binding["run"] = (key) => {
    if (!table || target === undefined) return;
    if (isSalvoFull && key === "enter") return fireSalvo(table);
    const square = aimedSquare(config.size, aimCursor);
    setState({ target, aimCursor: { ...aimCursor, typed: "", isSet: square.ok } });
    if (!square.ok) return square;
    const shot = { target, square: square.value };
    if (isSalvo && key === "enter" && marks.some((mark) => sameAim(mark, shot)))
      return refuse("aim", `${shot.square} is marked already. Space takes a mark off.`);
    return aimAt(table, shot);
  };
  const cycleTarget = (key: string): void => {
    const place = target === undefined ? 0 : targets.indexOf(target) + (key === "tab" ? 1 : -1);
    setState({ target: targets.at(place % targets.length), aimCursor });
  };
  // A letter that is neither a column nor a command still starts a square, so that Enter refuses it.
  const isOtherCharacter = (key: string): boolean => isCharacter(key) && /[^ qxi?!#=]/i.test(key);
  const firing: (Binding | false)[] = [
    { keys: MOVEMENT_KEYS, shown: "←↑↓→", label: "aim", help: "aim; h, j, k and l do too", run: aim },
    {
      keys: ["backspace"],
      accepts: (key) =>
        (key === " " && isHalfTyped(aimCursor)) || isTypingKey(config.size, key) || isOtherCharacter(key),
      shown: "b4",
      label: "square",
      help: "type a square to aim at it",
      run: aim,
    },
    isSalvo && {
      keys: [" "],
      label: "mark",
      help: "mark a square for the salvo, or take its mark off",
      run: fireOrMark,
    },
    { keys: ["enter", " "], label: isSalvoFull || !isSalvo ? "fire" : "mark", run: fireOrMark },
  ];
  useKeys(
    [
      ...(canFire ? firing : []),
      frame.players.length > 2 &&
        targets.length > 1 && {
          keys: ["tab", "shift+tab"],
          label: "ocean",
          help: "choose whose ocean",
          run: cycleTarget,
        },
    ],
    "game",
  );
  return { target, aimCursor: canFire ? aimCursor : undefined };
}
