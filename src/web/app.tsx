import { type FunctionComponent, type ReactNode, useEffect } from "react";
import { href, type Place, useRoute } from "./routes.ts";
import { Home } from "./screens/home.tsx";
import { Announcer } from "./ui/announcer.tsx";
import { type Deferred, deferred } from "./ui/deferred.tsx";
import { Notices } from "./ui/notices.tsx";
import { Problem, SafetyNet } from "./ui/page.tsx";

type Screen = FunctionComponent<{ id: string }> & Partial<Pick<Deferred<never>, "fetch">>;

const screens: Readonly<Record<Place, Screen>> = {
  "": Home,
  play: deferred(async () => (await import("./screens/play.tsx")).Play),
  new: deferred(async () => (await import("./screens/set-up.tsx")).SetUp),
  rules: deferred(async () => (await import("./screens/rules.tsx")).Rules),
  history: deferred(async () => (await import("./screens/history.tsx")).History),
  scores: deferred(async () => (await import("./screens/scores.tsx")).Scores),
  replay: deferred(async () => (await import("./screens/replay.tsx")).Replay),
  review: deferred(async () => (await import("./review/review.tsx")).ReviewScreen),
  friend: deferred(async () => (await import("./online/friend.tsx")).Friend),
  m: deferred(async () => (await import("./online/online-match.tsx")).OnlineMatch),
};

const SECTIONS = [
  ["", "Games"],
  ["history", "History"],
  ["scores", "Scores"],
] as const;

export function App(): ReactNode {
  const { place, id } = useRoute();
  const Screen = Object.hasOwn(screens, place) ? screens[place as Place] : undefined;
  // A friend's server may go as soon as the match is over, so what comes afterwards is fetched now.
  useEffect(() => {
    if (place === "m") for (const screen of Object.values(screens)) screen.fetch?.().catch(() => {});
  }, [place]);
  return (
    <>
      <header className="masthead">
        <a className="brand" href={href("")}>
          <img src="icon.svg" alt="" width="32" height="32" />
          <span>Rushambo</span>
        </a>
        <nav aria-label="Sections">
          {SECTIONS.map(([section, label]) => (
            <a key={section} href={href(section)} aria-current={section === place ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Notices />
        <SafetyNet key={`${place}/${id}`}>
          {Screen ? <Screen id={id} /> : <Problem message="There is no such page." />}
        </SafetyNet>
        <Announcer />
      </main>
    </>
  );
}
