import { type FunctionComponent, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { messageOf } from "../core/result.ts";
import { games, loadGames } from "./device/games.ts";
import { useTurns } from "./online/use-turns.ts";
import { href, type Route, useRoute } from "./routes.ts";
import { Home } from "./screens/home.tsx";
import { Announcer } from "./ui/announcer.tsx";
import { type Deferred, deferred } from "./ui/deferred.tsx";
import { Notices, notify } from "./ui/notices.tsx";
import { Overlay } from "./ui/overlay.tsx";
import { ErrorBoundary, Problem } from "./ui/page.tsx";

type Screen = FunctionComponent<{ id: string }> & Partial<Pick<Deferred<never>, "fetch">>;

const screens: Readonly<Record<Route, Screen>> = {
  "": Home,
  play: deferred(async () => (await import("./screens/play.tsx")).Play),
  new: deferred(async () => (await import("./screens/set-up.tsx")).SetUp),
  rules: deferred(async () => (await import("./screens/rules.tsx")).Rules),
  history: deferred(async () => (await import("./screens/history.tsx")).History),
  scores: deferred(async () => (await import("./screens/scores.tsx")).Scores),
  replay: deferred(async () => (await import("./screens/replay.tsx")).Replay),
  review: deferred(async () => (await import("./review/review.tsx")).ReviewScreen),
  daily: deferred(async () => (await import("./practice/daily.tsx")).Daily),
  progress: deferred(async () => (await import("./practice/progress.tsx")).Progress),
  friend: deferred(async () => (await import("./online/friend.tsx")).Friend),
  link: deferred(async () => (await import("./link/link-page.tsx")).LinkPage),
  workshop: deferred(async () => (await import("./workshop/workshop.tsx")).Workshop),
  m: deferred(async () => (await import("./online/online-match.tsx")).OnlineMatch),
  tournament: deferred(async () => (await import("./tournament/organise.tsx")).Organise),
  t: deferred(async () => (await import("./tournament/tournament.tsx")).Tournament),
};

const SECTIONS = [
  ["", "Games"],
  ["daily", "Daily"],
  ["history", "History"],
  ["scores", "Scores"],
  ["workshop", "Workshop"],
] as const;

const BUILT_IN_COUNT = games.length;
/** How long a page waits to hear which games its server has loaded. The home page does not wait. */
const GAMES_WAIT_MS = 1000;

/** How many games there are, once that is known or the wait is over. */
function useGames(): number | undefined {
  const [count, setCount] = useState<number>();
  useLayoutEffect(() => {
    const update = (): void => setCount(games.length);
    setTimeout(update, GAMES_WAIT_MS);
    void loadGames((error) =>
      notify(`A game of this server cannot be played here. ${messageOf(error)}`),
    ).then(update);
  }, []);
  return count;
}

export function App(): ReactNode {
  const { route, id } = useRoute();
  const Screen = Object.hasOwn(screens, route) ? screens[route as Route] : undefined;
  const gameCount = useGames();
  useTurns(route);
  // The host may stop the server as soon as the match is over, so a player's screens are prefetched.
  useEffect(() => {
    if (route === "m" || route === "t")
      for (const screen of Object.values(screens))
        if (screen !== screens.workshop) screen.fetch?.().catch(() => {});
  }, [route]);
  return (
    <>
      <header className="masthead">
        <a className="brand" href={href("")}>
          <img src="icon.svg" alt="" width="32" height="32" />
          <span>Rushambo</span>
        </a>
        <nav aria-label="Sections">
          {SECTIONS.map(([section, label]) => (
            <a key={section} href={href(section)} aria-current={section === route ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Notices />
        <ErrorBoundary key={`${route}/${id}/${gameCount ?? BUILT_IN_COUNT}`}>
          {!Screen && <Problem message="There is no such page." />}
          {Screen && (route === "" || gameCount) && <Screen id={id} />}
        </ErrorBoundary>
        <Overlay />
        <Announcer />
      </main>
    </>
  );
}
