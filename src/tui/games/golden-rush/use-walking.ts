/** The keys of Golden Rush: single steps, and a cursor that picks a cell to walk to. */
import { useState } from "react";
import { useWalk } from "../../../client/games/use-walk.ts";
import { at } from "../../../core/lists.ts";
import { refuse } from "../../../core/result.ts";
import {
  DIRECTIONS,
  isOnBoard,
  nearestFirst,
  sameCell,
  stepFrom,
  walk,
} from "../../../games/golden-rush/board.ts";
import { routeTo } from "../../../games/golden-rush/route.ts";
import type { Cell, Direction, GoldenRush } from "../../../games/golden-rush/types.ts";
import { useKeys, useScreen } from "../../hooks.ts";
import type { Binding } from "../../io/keyboard.ts";
import type { BoardProps } from "../game-screen.ts";

/** Each seat's keys, in the order of `DIRECTIONS`. A player alone at the keyboard may use either set. */
const KEY_SETS = [
  { shown: "wasd", keys: ["w", "s", "a", "d"] },
  { shown: "←↑↓→", keys: ["up", "down", "left", "right"] },
];
const MOVEMENT_KEYS = KEY_SETS.flatMap(({ keys }) => keys);

const directionOf = (key: string): Direction =>
  at(DIRECTIONS, MOVEMENT_KEYS.indexOf(key.toLowerCase()) % DIRECTIONS.length);

export interface Walking {
  /** Present while a cell is being picked. */
  readonly cursor?: Cell;
  /** The cells on the way to the cursor, or those left of a walk. */
  readonly trail: readonly Cell[];
}

export function useWalking({ frame, table, hint }: BoardProps<GoldenRush>, isActive: boolean): Walking {
  const { config, view, people, players } = frame;
  const seat = frame.seat ?? 0;
  const me = at(view.players, seat);
  const { shell, isShown } = useScreen();
  const walker = useWalk({ table, frame, hint, isCovered: () => !isShown || shell.keyboard.hasPopup });
  const [picked, setPicked] = useState<{ round: number; cell: Cell }>();
  const cursor = isActive && picked?.round === view.round ? picked.cell : undefined;
  const pick = (cell?: Cell): void => setPicked(cell && { round: view.round, cell });

  const isShared = people.length > 1;
  const steppingKeys = (): Binding[] => [
    ...KEY_SETS.map(({ shown, keys }, owner) => ({
      keys,
      shown,
      label: isShared ? `step ${owner + 1}` : "step",
      help: isShared ? `${at(players, owner).name} steps` : "step",
      run: (key: string) =>
        !isShared || seat === owner
          ? walker.step(directionOf(key))
          : refuse("turn", `It is ${at(players, seat).name}'s turn, with ${at(KEY_SETS, seat).shown}.`),
    })),
    {
      keys: ["g", "tab"],
      shown: "g",
      label: "go to",
      help: "pick a cell, and walk to it",
      run() {
        walker.stop(seat);
        pick(nearestFirst(me, view.resources)[0] ?? me);
      },
    },
    { keys: [" "], label: walker.route.length > 0 ? "stop" : undefined, run: () => walker.stop() },
  ];

  const pickingKeys = (from: Cell): Binding[] => [
    {
      keys: MOVEMENT_KEYS,
      shown: "←↑↓→",
      label: "pick",
      run(key) {
        const to = stepFrom(from, directionOf(key));
        if (isOnBoard(config.size, to)) pick(to);
      },
    },
    {
      keys: ["tab", "shift+tab"],
      label: "next resource",
      run(key) {
        const nearest = nearestFirst(me, view.resources);
        const place = nearest.findIndex((resource) => sameCell(resource, from)) + (key === "tab" ? 1 : -1);
        pick(nearest.at(place % nearest.length) ?? from);
      },
    },
    {
      keys: ["enter", " "],
      label: "walk",
      run() {
        const started = walker.walkTo(from);
        if (started.ok) pick();
        return started;
      },
    },
    { keys: ["esc", "q", "g"], label: "cancel", run: () => pick() },
  ];
  useKeys(cursor ? pickingKeys(cursor) : isActive ? steppingKeys() : [], "game");

  const route = cursor ? routeTo({ config, seat, view }, cursor) : walker.route;
  return { cursor, trail: walk(me, route).slice(1) };
}
