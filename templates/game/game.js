// @ts-check
import { defineGame, ok, refuse } from "rushambo";

/**
 * The game's types. They are only for your editor, and everything but `state` and `move` must be JSON.
 * @typedef {object} ConnectFour
 * @property {{ width: number, height: number }} config
 * @property {Board & { height: number, turn: number }} state
 * @property {number} move A column, from 0.
 * @property {Board} view
 * @property {{ type: "drop", seat: number, column: number }} event
 */
/**
 * @typedef {object} Board
 * @property {number[][]} columns For each column, the seat that owns each disc, from the bottom up.
 * @property {number | null} last The column of the last move.
 * @property {number[][] | null} line The `[x, y]` of each disc in the winning line.
 */

const TO_WIN = 4;
const MARKS = ["X", "O"];
const DIRECTIONS = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
  { dx: 1, dy: -1 },
];

/**
 * The winning line through the disc at the top of a column, if there is one.
 * @param {number[][]} columns
 * @param {number} x
 */
function lineThrough(columns, x) {
  const y = (columns[x]?.length ?? 0) - 1;
  const seat = columns[x]?.[y];
  /** @type {(x: number, y: number) => boolean} */
  const isOwn = (x, y) => x >= 0 && y >= 0 && columns[x]?.[y] === seat;
  for (const { dx, dy } of DIRECTIONS) {
    let from = 0;
    let to = 0;
    while (isOwn(x + (from - 1) * dx, y + (from - 1) * dy)) from--;
    while (isOwn(x + (to + 1) * dx, y + (to + 1) * dy)) to++;
    const length = to - from + 1;
    if (length >= TO_WIN) return Array.from({ length }, (_, i) => [x + (from + i) * dx, y + (from + i) * dy]);
  }
  return null;
}

/**
 * The rules are pure functions: none changes its arguments, and none calls `Math.random`.
 * @type {import("rushambo").Rules<ConnectFour>}
 */
const rules = {
  // Raise this when a change would make saved matches replay differently.
  version: 1,

  // The settings below have been checked by now, and their defaults filled in.
  configure(settings) {
    const { width, height } = /** @type {ConnectFour["config"]} */ (settings);
    return ok({ width, height });
  },

  start: ({ width, height }) => ({
    columns: Array.from({ length: width }, () => []),
    height,
    turn: 0,
    last: null,
    line: null,
  }),

  // Who moves next or, at the end, each seat's place: 0 is first.
  next({ columns, height, turn, line }) {
    if (line) return { ranks: turn === 1 ? [0, 1] : [1, 0] };
    return columns.every((discs) => discs.length === height) ? { ranks: [0, 0] } : { seats: [turn] };
  },

  // What a seat may know. Players, bots and screens get this, and never the state.
  view: ({ columns, last, line }) => ({ columns, last, line }),

  legal({ config, view }) {
    const moves = [];
    for (const [x, discs] of view.columns.entries()) if (discs.length < config.height) moves.push(`${x + 1}`);
    return moves;
  },

  // Moves are text, as a person types them.
  parse({ config, view }, text) {
    const column = Number(text) - 1;
    const discs = view.columns[column];
    if (!discs) return refuse("illegal", `Name a column from 1 to ${config.width}.`);
    return discs.length < config.height ? ok(column) : refuse("illegal", `Column ${column + 1} is full.`);
  },

  format: (_, column) => `${column + 1}`,

  // `moves` has a move from each seat that `next` named. Events are public: they make the log and the replay.
  apply(state, moves) {
    const { seat, move: column } = /** @type {(typeof moves)[0]} */ (moves[0]);
    const columns = state.columns.map((discs, x) => (x === column ? [...discs, seat] : discs));
    return {
      state: { ...state, columns, turn: 1 - seat, last: column, line: lineThrough(columns, column) },
      events: [{ type: "drop", seat, column }],
    };
  },
};

export default defineGame({
  id: "connect-four",
  title: "Connect Four",
  seats: { min: 2, max: 2 },
  hasSecrets: false,
  rules,

  // All the rest is optional.
  tagline: "Drop discs, and be first to line up four",

  settings: [
    { key: "width", kind: "number", label: "Width", help: "columns", min: 4, max: 12, default: 7 },
    { key: "height", kind: "number", label: "Height", help: "rows", min: 4, max: 12, default: 6 },
  ],

  wording: {
    rules: () =>
      "Take turns to drop a disc into a column. The first to have four in a line, across, down or diagonally, wins.",
    variant: ({ width, height }) => `${width}x${height}`,
    move: (move) => `column ${move}`,
    event: ({ seat, column }, { players }) => [
      `${players[seat]?.name} drops a disc in column ${column + 1}.`,
    ],
  },

  // The terminal's board and the browser's are both made from this.
  draw({ columns, last, line }, { config, players }) {
    /** @type {(x: number, y: number) => import("rushambo").Cell} */
    const cellAt = (x, y) => {
      const seat = columns[x]?.[y];
      const isLast = x === last && y + 1 === columns[x]?.length;
      return {
        mark: seat === undefined ? "" : MARKS[seat],
        label: `Column ${x + 1}, row ${y + 1}: ${seat === undefined ? "empty" : players[seat]?.name}`,
        seat,
        move: `${x + 1}`,
        isHighlighted: line ? line.some(([lineX, lineY]) => lineX === x && lineY === y) : isLast,
      };
    };
    return {
      columnLabels: columns.map((_, x) => `${x + 1}`),
      rows: Array.from({ length: config.height }, (_, row) =>
        columns.map((_, x) => cellAt(x, config.height - 1 - row)),
      ),
    };
  },

  // For Gymnasium: one number for each cell that holds a disc of mine, and then one for each of the rival's.
  learning: ({ width, height }) => ({
    actions: Array.from({ length: width }, (_, x) => `${x + 1}`),
    size: 2 * width * height,
    observe({ seat, view }, observation) {
      for (const [x, discs] of view.columns.entries())
        for (const [y, owner] of discs.entries())
          observation[((owner === seat ? 0 : width) + x) * height + y] = 1;
    },
  }),
});
