/** A date's challenges, with the streak and the lines for a friend. */
import { type ReactElement, type ReactNode, useState } from "react";
import {
  type DailyRequest,
  type Day,
  loadDay,
  openChallenge,
  type Standing,
} from "../../client/practice/daily.ts";
import { today } from "../../client/practice/today.ts";
import { describeStreak } from "../../client/wording/daily.ts";
import { dateOf, dayOf } from "../../core/daily.ts";
import { at } from "../../core/lists.ts";
import { spaceBetween, wrap } from "../../terminal/text.ts";
import { useKeys, useScreen, useStored } from "../hooks.ts";
import type { Size } from "../io/display.ts";
import { FRAME, Panel } from "../parts/canvas.tsx";
import { drawList, useChoice } from "../parts/list.ts";
import { Page } from "../parts/page.tsx";
import { ScrollView } from "../parts/scroll-view.tsx";
import type { Shell } from "../shell.ts";
import { accent, faint, good } from "../theme.ts";
import { MANUAL_SAVE, playTable } from "./play.tsx";

const ACTIONS = { new: "play", begun: "continue", over: "again, as practice" };

async function play(shell: Shell, { name }: Day, standing: Standing): Promise<ReactElement> {
  return playTable(shell, await openChallenge(shell.device, name, standing, MANUAL_SAVE));
}

/** The list, with the challenge that was asked for on top of it. */
export async function openDaily(shell: Shell, request: DailyRequest): Promise<ReactElement[]> {
  const day = await loadDay(shell.device, request.date ?? today(), request.name);
  const asked = day.standings.find(({ game }) => game.id === request.game);
  const list = <Daily {...request} />;
  return asked && (asked.state !== "over" || request.again) ? [list, await play(shell, day, asked)] : [list];
}

export function Daily({ date: first = today(), name }: DailyRequest): ReactNode {
  const { shell } = useScreen();
  const [date, setDate] = useState(first);
  const day = useStored(async () => {
    const loaded = await loadDay(shell.device, date, name);
    // They are printed on the way out too, where they are easy to copy.
    if (loaded.share.length > 0) shell.exitMessages.set("share", loaded.share.join("\n"));
    return loaded;
  }, date);
  const standings = day?.standings ?? [];
  const { place, keys } = useChoice(standings.length);
  const chosen = standings[place];
  const turn = (by: number) => () => setDate(dateOf(Math.min(dayOf(today()), dayOf(date) + by)));
  useKeys([
    ...keys,
    day &&
      chosen && {
        keys: ["enter", " "],
        label: ACTIONS[chosen.state],
        run: async () => shell.open(await play(shell, day, chosen)),
      },
    { keys: ["left", "h"], shown: "←→", label: "day", help: "earlier and later days", run: turn(-1) },
    { keys: ["right", "l"], run: turn(1) },
  ]);

  const drawRow = (index: number, width: number): string => {
    const { game, state, words } = at(standings, index);
    return spaceBetween(game.title, (state === "over" ? good : faint)(words), width);
  };
  const draw = (room: Size): string[] => [
    ...drawList(standings.length, place, room, drawRow),
    "",
    ...wrap(chosen?.game.daily.goal ?? "", room.width),
    faint(day?.note ?? ""),
  ];
  return (
    <Page title="Daily challenge" subtitle={day?.name} status={day && describeStreak(day.streak)}>
      <Panel
        title={date}
        note={date === today() ? faint("today") : undefined}
        paint={accent}
        height={standings.length + 4 + FRAME.height}
        draw={draw}
      />
      <ScrollView
        title="To paste to a friend"
        isSecondary
        lines={() =>
          day?.share.length ? day.share : [faint("The first try counts. Your results will be here.")]
        }
      />
    </Page>
  );
}
