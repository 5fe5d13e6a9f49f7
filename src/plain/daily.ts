/** The daily challenges in lines of text. */
import type { Device } from "../client/device.ts";
import {
  type DailyRequest,
  type Day,
  loadDay,
  openChallenge,
  type Standing,
} from "../client/practice/daily.ts";
import { today } from "../client/practice/today.ts";
import { describeStreak } from "../client/wording/daily.ts";
import { dialogueOf } from "./games/index.ts";
import { playTable } from "./play.ts";
import type { Prompter } from "./prompter.ts";
import { askToChoose } from "./questions.ts";

function describeDay({ streak, share }: Day): string[] {
  return [describeStreak(streak), ...(share.length > 0 ? ["", "To paste to a friend:", "", ...share] : [])];
}

function choose(io: Prompter, day: Day): Promise<Standing> {
  io.say(describeDay(day), "");
  const items = day.standings.map((standing) => {
    const { game, words } = standing;
    return { standing, word: game.id, label: game.title, note: words };
  });
  return askToChoose(io, `The challenges of ${day.date}`, items).then(({ standing }) => standing);
}

export async function playDaily(
  io: Prompter,
  device: Device,
  { date = today(), game, name, again }: DailyRequest,
): Promise<void> {
  const day = await loadDay(device, date, name);
  const standing = day.standings.find((each) => each.game.id === game) ?? (await choose(io, day));
  if (standing.state === "over" && game !== undefined && !again) {
    io.say(`You have played this challenge already. ${standing.words}.`, describeDay(day));
    return io.tip("Only the first try counts. To play it again as practice, add --again.");
  }
  const table = await openChallenge(device, day.name, standing, { autosave: false });
  const { exercise, isPractice } = table.frame;
  const dialogue = await dialogueOf(table.game);
  io.say(
    `${table.game.title}: the challenge of ${date}${isPractice ? ", as practice" : ""}`,
    isPractice || date === today() ? [] : day.note,
    exercise?.remark.length ? exercise.remark : `So far: ${exercise?.tally}.`,
    dialogue.position(table.frame),
  );
  io.tip(dialogue.help(table.frame.config));
  await playTable(io, device, table, {});
  if (!isPractice && table.savedAs) io.say(describeDay(await loadDay(device, date, name)));
}
