import "./practice.css";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type Day, loadDay, openChallenge, parseDate, type Standing } from "../../client/practice/daily.ts";
import { today } from "../../client/practice/today.ts";
import { describeStreak } from "../../client/wording/daily.ts";
import { dateOf, dayOf } from "../../core/daily.ts";
import { range } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { device } from "../device/device.ts";
import { GameBox } from "../games/game-box.tsx";
import { useStored } from "../link/use-stored.ts";
import { startTable } from "../match/open-match.ts";
import { href, redirect } from "../routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { CopyRow } from "../ui/copy-row.tsx";
import { Icon } from "../ui/icon.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { dailyHref } from "./daily-href.ts";

const WEEK = 7;
const ACTIONS = { new: "Play", begun: "Continue", over: "Practise" };

function spell(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(undefined, { ...options, timeZone: "UTC" });
}

/** The streak, and a link to each of the last seven days. */
function Calendar({ day: { date, played, streak } }: { readonly day: Day }): ReactNode {
  const dates = range(WEEK).map((place) => dateOf(dayOf(today()) - WEEK + 1 + place));
  return (
    <section className="card row calendar" aria-label="Your days">
      <p className="streak">{describeStreak(streak)}</p>
      {streak.openDate && streak.openDate !== date && (
        <LinkButton icon="left" href={dailyHref(streak.openDate)}>
          Go to that day
        </LinkButton>
      )}
      <ul className="week">
        {dates.map((each) => (
          <li key={each}>
            <a
              href={dailyHref(each)}
              className={played.get(each)}
              aria-current={each === date ? "date" : undefined}
            >
              <small>{spell(each, { weekday: "short" })}</small>
              <span>{played.has(each) ? <Icon name="check" /> : Number(each.slice(-2))}</span>
              {played.has(each) && (
                <i className="visually-hidden">finished{played.get(each) === "late" && " late"}</i>
              )}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface ChallengeProps {
  readonly name: string;
  readonly standing: Standing;
  /** Whether the page is today's, and not that of a chosen date. */
  readonly isCurrent: boolean;
}

function Challenge({ name, standing, isCurrent }: ChallengeProps): ReactNode {
  const { game, date, state, words, first } = standing;
  // Midnight may have passed since the page was drawn.
  const play = (): Promise<void> =>
    startTable(() =>
      openChallenge(device, name, { game, date: isCurrent && state === "new" ? today() : date }),
    );
  return (
    <GameBox game={game}>
      <p className="tagline">{game.daily.goal}</p>
      <p className={state === "over" ? "standing over" : "standing"}>{words}</p>
      <div className="row">
        <Button
          className={state === "over" ? undefined : "primary"}
          icon={state === "over" ? "again" : "play"}
          aria-label={`${ACTIONS[state]} ${game.title}`}
          onPress={play}
        >
          {ACTIONS[state]}
        </Button>
        {first?.outcome && (
          <LinkButton icon="chart" href={href("review", first.id)} aria-label={`Review ${game.title}`}>
            Review
          </LinkButton>
        )}
      </div>
    </GameBox>
  );
}

function Share({ lines }: { readonly lines: readonly string[] }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const text = lines.join("\n");
  return (
    <section className="card stack share">
      <label className="field">
        To paste to a friend. It spoils nothing.
        <textarea readOnly rows={lines.length} value={text} ref={box} />
      </label>
      <CopyRow label="Copy" box={box} share={{ text }} />
    </section>
  );
}

function Earlier({ date }: { readonly date: string }): ReactNode {
  const [wanted, setWanted] = useState(date);
  return (
    <div className="row earlier">
      <label className="row">
        An earlier day
        <input type="date" max={today()} value={wanted} onChange={({ target }) => setWanted(target.value)} />
      </label>
      <Button isDisabled={!parseDate(wanted).ok} onPress={() => redirect(dailyHref(wanted))}>
        Go
      </Button>
    </div>
  );
}

export function Daily({ id }: { readonly id: string }): ReactNode {
  // The page reloads its day whenever it comes back into view, as the date may have changed.
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    const reload = (): void => setReloads((count) => count + 1);
    document.addEventListener("visibilitychange", reload);
    return () => document.removeEventListener("visibilitychange", reload);
  }, []);
  const loaded = useStored(async () => loadDay(device, unwrap(parseDate(id || today()))), reloads);
  return whenReady(loaded, (day) => (
    <Page
      title="Daily challenge"
      subtitle={`${spell(day.date, { dateStyle: "full" })}. ${day.note}`}
      className="daily"
      tools={
        <LinkButton icon="chart" href={href("progress")}>
          Progress
        </LinkButton>
      }
    >
      <Calendar day={day} />
      {day.share.length > 0 && <Share lines={day.share} />}
      <ul className="boxes">
        {day.standings.map((standing) => (
          <Challenge key={standing.game.id} name={day.name} standing={standing} isCurrent={!id} />
        ))}
      </ul>
      <Earlier date={day.date} />
    </Page>
  ));
}
