/** Placing a fleet by pointing, for the full-screen and browser front ends. */
import { useState } from "react";
import { at } from "../../core/lists.ts";
import { done, type Result, refuse } from "../../core/result.ts";
import { Grid } from "../../games/battleship/grid.ts";
import { completeFleet } from "../../games/battleship/layout.ts";
import { formatShips, parseShips, unplaced } from "../../games/battleship/placement.ts";
import { previewAt, type ShipPreview } from "../../games/battleship/preview.ts";
import type { Battleship, Ship, ShipClass } from "../../games/battleship/types.ts";
import { useLatest } from "../hooks/use-latest.ts";
import type { Table } from "../table.ts";

export type Way = "across" | "down";

interface PlacingState {
  readonly placed: readonly Ship[];
  /** The layouts that `undo` goes back to, the latest last. */
  readonly before: readonly (readonly Ship[])[];
  /** The ship that was asked for. Without one, the first unplaced ship is selected. */
  readonly chosen?: string;
  readonly way: Way;
}

export interface Placing {
  readonly placed: readonly Ship[];
  readonly waiting: readonly ShipClass[];
  /** The selected ship; none once all are placed. */
  readonly held: ShipClass | undefined;
  readonly way: Way;
  readonly canUndo: boolean;
  /** The cell that the player points at. */
  readonly cursor: number;
  /** Where the selected ship would lie with its first square at the cursor. */
  readonly preview: ShipPreview | undefined;
  /** The selected ship in the first place where it fits. */
  openPreview(): ShipPreview | undefined;
  setCursor(cell: number): void;
  /** The placed ship that lies on a cell. */
  shipAt(cell: number): Ship | undefined;
  /** Selects a ship. A placed ship is lifted, and the cursor goes to its first square. */
  take(ship: string): void;
  rotate(): void;
  /** Places the selected ship with its first square at a cell. */
  drop(cell: number): Result;
  /** Places the rest at random, or all of them afresh when none is left. */
  random(): Result;
  undo(): Result;
  /** Plays the fleet as the seat's move. */
  confirm(): Promise<Result>;
}

export function wayOf({ squares }: Ship): Way {
  return squares.length > 1 && squares[0]?.[0] === squares[1]?.[0] ? "down" : "across";
}

/** The hook reads the seat's draft only once, so give each seat a component of its own. */
export function usePlacing(table: Table<Battleship>): Placing {
  const { config } = table.frame;
  const grid = Grid.of(config.size);
  const [cursor, setCursor] = useState(0);
  const [state, latest, set] = useLatest<PlacingState>(() => {
    const drafted = parseShips(config, table.frame.draft ?? table.frame.online?.waitingMove ?? "");
    const placed = drafted.ok ? drafted.value : [];
    return { placed, before: placed.map((_, count) => placed.slice(0, count)), way: "across" };
  });

  const heldIn = ({ placed, chosen }: PlacingState): ShipClass | undefined => {
    const waiting = unplaced(config, placed);
    return waiting.find(({ ship }) => ship === chosen) ?? waiting[0];
  };
  const preview = (cell: number): ShipPreview | undefined => {
    const held = heldIn(latest());
    return held && previewAt(config, latest().placed, held, cell, latest().way);
  };
  const lay = (placed: readonly Ship[], changes: Partial<PlacingState> = {}): Result => {
    const { way, before, placed: old } = latest();
    set({ placed, way, before: [...before, old], ...changes });
    table.keepDraft(formatShips(placed));
    return done;
  };

  return {
    placed: state.placed,
    waiting: unplaced(config, state.placed),
    held: heldIn(state),
    way: state.way,
    canUndo: state.before.length > 0,
    cursor,
    preview: preview(cursor),
    openPreview() {
      const cell = grid.squares.findIndex((_, each) => preview(each)?.fit.ok);
      return preview(Math.max(0, cell));
    },
    setCursor,
    shipAt: (cell) => state.placed.find(({ squares }) => squares.includes(grid.square(cell))),
    take(chosen) {
      const { placed } = latest();
      const lifted = placed.find(({ ship }) => ship === chosen);
      if (!lifted) return set({ ...latest(), chosen });
      setCursor(grid.cell(at(lifted.squares, 0)));
      lay(
        placed.filter((ship) => ship !== lifted),
        { chosen, way: wayOf(lifted) },
      );
    },
    rotate: () => set({ ...latest(), way: latest().way === "across" ? "down" : "across" }),
    drop(cell) {
      const fit = preview(cell)?.fit ?? refuse("illegal", "Every ship is placed.");
      return fit.ok ? lay([...latest().placed, fit.value]) : fit;
    },
    random() {
      const fleet = completeFleet(config, heldIn(latest()) ? latest().placed : [], table.dice);
      return fleet.ok ? lay(fleet.value) : fleet;
    },
    undo() {
      const { before } = latest();
      const last = before.at(-1);
      return last
        ? lay(last, { before: before.slice(0, -1) })
        : refuse("illegal", "There is nothing to undo.");
    },
    confirm: () => table.move(formatShips(latest().placed)),
  };
}
