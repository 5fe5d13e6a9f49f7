/** Random tic-tac-toe and tree search on boardgame.io, for comparison. It is installed into a temporary folder for the run. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../../src/core/lists.ts";
import { pick, seededRandom } from "../../src/core/random.ts";
import type { Model } from "../../src/games/generic/model.ts";

const INSTALL =
  "npm install boardgame.io@0.50.2 --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error";
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));

interface Board {
  readonly cells: (string | null)[];
}

/** As much of its client as is used here. */
interface Client {
  readonly moves: { mark(cell: number): void };
  reset(): void;
  getState(): { readonly G: Board; readonly ctx: { readonly gameover?: unknown } };
}

const ticTacToe = {
  setup: (): Board => ({ cells: range(9).map(() => null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }: { G: Board; playerID: string }, cell: number): void {
      G.cells[cell] = playerID;
    },
  },
  endIf({ G: { cells } }: { G: Board }): true | undefined {
    const isWon = ["0", "1"].some((mark) => LINES.some((line) => line.every((cell) => cells[cell] === mark)));
    return isWon || !cells.includes(null) || undefined;
  },
};

function randomMatches(client: Client): () => number {
  const random = seededRandom("tic-tac-toe");
  return () => {
    client.reset();
    for (let moves = 0; ; moves++) {
      const { G, ctx } = client.getState();
      if (ctx.gameover) return moves;
      client.moves.mark(
        pick(
          random,
          range(9).filter((cell) => G.cells[cell] === null),
        ),
      );
    }
  };
}

/** It runs at its quickest: in production mode, with one local client and no server or debug panel. */
async function withInstalled(measure: (load: NodeJS.Require) => Promise<string>): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  try {
    writeFileSync(join(folder, "package.json"), "{}");
    if (spawnSync(INSTALL, { cwd: folder, shell: true, stdio: ["ignore", "ignore", 2] }).status !== 0)
      return "not measured: it could not be installed";
    process.env.NODE_ENV = "production";
    return await measure(createRequire(join(folder, "package.json")));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function withBoardgameIo(measure: (playMatch: () => number) => Promise<string>): Promise<string> {
  return withInstalled((load) =>
    measure(randomMatches(load("boardgame.io/client").Client({ game: ticTacToe, debug: false }))),
  );
}

/** Its search bot, on the very functions of one of our games in which two seats take turns. */
export function searchOfBoardgameIo(
  model: Model,
  iterations: number,
  measure: (search: () => unknown) => Promise<string>,
): Promise<string> {
  const { rules } = model;
  const game = {
    setup: () => model.start(),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      play({ G, playerID }: { G: unknown; playerID: string }, move: string): unknown {
        // Reading through Immer's draft would slow the rules down.
        const state = original(G);
        return rules.apply(state, [model.read(model.situation(state, Number(playerID)), move)]).state;
      },
    },
    endIf({ G }: { G: unknown }): object | undefined {
      const ranks = model.ranks(rules.next(G));
      return ranks && (ranks.includes(1) ? { winner: `${ranks.indexOf(0)}` } : { draw: true });
    },
  };
  const enumerate = (G: unknown, { currentPlayer }: { currentPlayer: string }): unknown =>
    rules.legal(model.situation(G, Number(currentPlayer)))?.map((move) => ({ move: "play", args: [move] }));
  let original: (draft: unknown) => unknown;
  return withInstalled((load) => {
    ({ original } = load("immer"));
    const state = load("boardgame.io/client").Client({ game, debug: false }).getState();
    const bot = new (load("boardgame.io/ai").MCTSBot)({ game, enumerate, iterations, seed: "bench" });
    return measure(() => bot.play(state, "0"));
  });
}
