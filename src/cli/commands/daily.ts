import { parseDate } from "../../client/practice/daily.ts";
import { findGame } from "../../core/find-game.ts";
import type { Games } from "../../core/game.ts";
import { parseName } from "../../core/text.ts";
import { playDaily } from "../../plain/daily.ts";
import { withPrompter } from "../../plain/prompter.ts";
import { openDevice } from "../device.ts";
import { fullScreenFor } from "../full-screen.ts";
import { accepted, WrongUsage } from "../usage.ts";

interface DailyFlags {
  readonly date?: string;
  readonly name?: string;
  readonly again?: boolean;
  readonly plain?: boolean;
  readonly save?: boolean;
}

export async function daily(games: Games, id: string | undefined, flags: DailyFlags): Promise<void> {
  const game = id === undefined ? undefined : accepted(findGame(games, id));
  if (game && !game.daily) throw new WrongUsage(`${game.title} has no daily challenge.`);
  const request = {
    game: game?.id,
    date: flags.date === undefined ? undefined : accepted(parseDate(flags.date)),
    name: flags.name === undefined ? undefined : accepted(parseName(flags.name)),
    again: flags.again,
  };
  const fullScreen = await fullScreenFor(flags);
  if (fullScreen) return fullScreen.showDaily(openDevice(games, flags), request);
  await withPrompter((io) => playDaily(io, openDevice(games, flags), request));
}
