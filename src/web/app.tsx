import { type FunctionComponent, type ReactNode, useEffect } from "react";
import { useTurns } from "./online/use-turns.ts";
import { href, type Route, useRoute } from "./routes.ts";
import { Home } from "./screens/home.tsx";
import { Announcer } from "./ui/announcer.tsx";
import { type Deferred, deferred } from "./ui/deferred.tsx";
import { Notices } from "./ui/notices.tsx";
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
  m: deferred(async () => (await import("./online/online-match.tsx")).OnlineMatch),
  tournament: deferred(async () => (await import("./tournament/organise.tsx")).Organise),
  t: deferred(async () => (await import("./tournament/tournament.tsx")).Tournament),
};

const SECTIONS = [
  ["", "Games"],
  ["daily", "Daily"],
  ["history", "History"],
  ["scores", "Scores"],
] as const;

export function App(): ReactNode {
  const { route, id } = useRoute();
  const Screen = Object.hasOwn(screens, route) ? screens[route as Route] : undefined;
  useTurns(route);
  // The host may stop the server as soon as the match is over, so every screen is prefetched.
  useEffect(() => {
    if (route === "m" || route === "t")
      for (const screen of Object.values(screens)) screen.fetch?.().catch(() => {});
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
        <ErrorBoundary key={`${route}/${id}`}>
          {Screen ? <Screen id={id} /> : <Problem message="There is no such page." />}
        </ErrorBoundary>
        <Overlay />
        <Announcer />
      </main>
    </>
  );
}
