import { type ReactNode, useState } from "react";
import { useProgress } from "../../client/hooks/use-progress.ts";
import { rememberLevel } from "../../client/practice/played.ts";
import { reportProgress } from "../../client/practice/progress-report.ts";
import { describeStreak } from "../../client/wording/daily.ts";
import { counted } from "../../core/text.ts";
import { prose } from "../../terminal/prose.ts";
import { useKeys, useScreen } from "../hooks.ts";
import { Page } from "../parts/page.tsx";
import { drawReport, Tabs } from "../parts/report.tsx";
import { ScrollView } from "../parts/scroll-view.tsx";
import { faint } from "../theme.ts";
import { setUp } from "./setup.tsx";

export function Progress(): ReactNode {
  const { shell } = useScreen();
  const { games } = shell.device;
  const [name, setName] = useState<string>();
  const [wanted, setPlace] = useState<number>();
  const { progress, failure = "" } = useProgress(shell.device, name);
  const place =
    wanted ??
    Math.max(
      0,
      games.findIndex(({ id }) => id === progress?.latestGame),
    );
  const shown = progress?.games[place];
  const offer = shown?.offer;
  const people = progress?.people ?? [];
  const turn = (by: number) => () => setPlace((place + by + games.length) % games.length);
  useKeys([
    { keys: ["right", "l", "tab"], shown: "←→", label: "game", run: turn(1) },
    { keys: ["left", "h", "shift+tab"], run: turn(-1) },
    people.length > 1 && {
      keys: ["p"],
      label: "person",
      run: () => setName(people[(people.indexOf(progress?.name ?? "") + 1) % people.length]),
    },
    offer && {
      keys: ["n"],
      label: `play ${offer.level}`,
      async run() {
        await rememberLevel(shell.device, shown.game, offer.level);
        shell.replace(await setUp(shell, shown.game));
      },
    },
  ]);
  return (
    <Page
      title="Progress"
      subtitle={progress?.name}
      note={progress?.pending ? faint(`reviewing ${counted(progress.pending, "match", "matches")}…`) : ""}
      status={progress && describeStreak(progress.streak)}
    >
      <Tabs titles={games.map(({ title }) => title)} place={place} />
      <ScrollView
        key={place}
        title={shown?.game.title ?? ""}
        lines={(width) => (shown ? drawReport(reportProgress(shown), width) : prose([failure], width))}
      />
    </Page>
  );
}
