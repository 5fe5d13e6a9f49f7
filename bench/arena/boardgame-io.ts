/** Random tic-tac-toe on boardgame.io, for comparison. It is installed into a temporary folder for the run. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../../src/core/lists.ts";
import { pick, seededRandom } from "../../src/core/random.ts";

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
export async function withBoardgameIo(
  measure: (playMatch: () => number) => Promise<string>,
): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  try {
    writeFileSync(join(folder, "package.json"), "{}");
    if (spawnSync(INSTALL, { cwd: folder, shell: true, stdio: ["ignore", "ignore", 2] }).status !== 0)
      return "not measured: it could not be installed";
    process.env.NODE_ENV = "production";
    const library = createRequire(join(folder, "package.json"))("boardgame.io/client");
    return await measure(randomMatches(library.Client({ game: ticTacToe, debug: false })));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
