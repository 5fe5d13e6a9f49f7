import { agentFor, loadBot } from "../agents/bot-spec.ts";
import type { Agent } from "../core/agent.ts";
import { Encoder } from "../core/encoder.ts";
import { findGame } from "../core/find-game.ts";
import type { Game, Games } from "../core/game.ts";
import { makeHeader, usualSeats } from "../core/header.ts";
import { range } from "../core/lists.ts";
import type { Header } from "../core/record.ts";
import { unwrap } from "../core/result.ts";
import type { Seat } from "../core/rules.ts";
import { checkConfigKeys, parseWhole, type RawSettings } from "../core/settings.ts";

const MAX_MATCHES = 4096;
/** Each match has a process of its own for an outside bot. */
const MAX_OUTSIDE_MATCHES = 32;

/** What the Python package asks for. */
export interface Request {
  readonly game: string;
  readonly config: RawSettings;
  readonly short: boolean;
  /** A level, a folder or a command line. With `null`, the caller acts for the opponent too. */
  readonly opponent: string | null;
  /** How many matches this process plays side by side, and how many all the caller's processes do. */
  readonly matches: number;
  readonly allMatches: number;
}

/** What all the matches of an environment share. */
export interface Setup {
  readonly game: Game;
  readonly header: Header;
  readonly encoder: Encoder;
  /** The agent's seat, unless chance picks one for each episode. */
  readonly seat: Seat | undefined;
  readonly newOpponent: (() => Agent) | undefined;
}

export async function setUp(games: Games, request: Request, warn: (message: string) => void): Promise<Setup> {
  const game = unwrap(findGame(games, request.game));
  unwrap(checkConfigKeys(game, request.config));
  const spec = request.opponent === null ? undefined : unwrap(await loadBot(game, request.opponent, warn));
  const [label, most] = spec?.launch
    ? ["With an outside bot, num_envs", MAX_OUTSIDE_MATCHES]
    : ["num_envs", MAX_MATCHES];
  unwrap(parseWhole(label, request.allMatches, 1, most));
  const seats = usualSeats(game);
  const players = range(seats).map((seat) => ({ name: `Bot ${seat + 1}`, bot: true }));
  const header = unwrap(
    makeHeader(game, { config: game.arena?.settings?.(request.config) ?? request.config, players }),
  );
  const encoder = unwrap(Encoder.of(game, header.config));
  const short = request.short ? encoder.encoding.short : undefined;
  if (request.short && !short) throw new Error(`${game.title} has no short episodes.`);
  return {
    game,
    header: short ? { ...header, config: { ...(header.config as object), ...short.config } } : header,
    encoder,
    seat: short?.seat,
    newOpponent: spec && (() => agentFor(game, spec)),
  };
}
