import { parseLevelName } from "../../agents/bot-spec.ts";
import { SeatReader } from "../../agents/seat-reader.ts";
import { findLevel } from "../../core/agent.ts";
import { findGame } from "../../core/find-game.ts";
import type { Games } from "../../core/game.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "../../core/limits.ts";
import { atLine } from "../../core/parse-record.ts";
import { type Result, unwrap } from "../../core/result.ts";
import { LineSplitter } from "../../node/line-splitter.ts";
import { print, warn } from "../../terminal/output.ts";
import { accepted } from "../usage.ts";

export async function bot(games: Games, id: string, level: string): Promise<void> {
  const game = accepted(findGame(games, id));
  const reader = new SeatReader(game, unwrap(findLevel(game, accepted(parseLevelName(game, level)))));
  // One turn may bring all the events of a match, so it can be as long as a record.
  const lines = new LineSplitter(MAX_FILE_BYTES);
  let lineNumber = 0;
  const answer = (line: Result<string>): void => {
    lineNumber++;
    const reply = line.ok ? reader.read(line.value) : fileTooLarge("This message");
    const move = unwrap(reply.ok ? reply : atLine(lineNumber, reply));
    if (move !== undefined) print([move]);
  };
  if (process.stdin.isTTY)
    warn(`This waits for seat messages, one JSON object a line. To play, run: rushambo ${game.id}`);
  for await (const chunk of process.stdin) lines.push(chunk).forEach(answer);
  lines.end().forEach(answer);
}
