import { type ReactNode, useEffect, useRef } from "react";
import { useNow } from "../../client/hooks/use-now.ts";
import type { Frame } from "../../client/table.ts";
import {
  describeClock,
  describeOnline,
  describeOnlineNews,
  describeSeats,
  describeTrouble,
} from "../../client/wording/online.ts";
import { announce } from "../ui/announcer.tsx";
import { keyed } from "../ui/keyed.ts";

const TICK_MS = 250;
/** Screen readers do not announce a running timer, so these warnings are announced on the player's turn. */
const CLOCK_WARNINGS: Readonly<Record<string, string>> = {
  "0:30": "30 seconds left.",
  "0:10": "10 seconds left.",
};

export function Clock({ frame }: { readonly frame: Frame }): ReactNode {
  useNow(TICK_MS);
  const left = describeClock(frame, Date.now());
  const warning = frame.isMyTurn && frame.online?.deadline !== undefined ? CLOCK_WARNINGS[left] : undefined;
  useEffect(() => announce(warning ?? ""), [warning]);
  return (
    <strong className="clock" role="timer" aria-label="Time left for this move">
      {left}
    </strong>
  );
}

/** A `note` takes the place of the usual line, unless the connection is in trouble. */
export function Presence({ frame, note }: { readonly frame: Frame; readonly note?: string }): ReactNode {
  return (
    <section className="row presence" aria-label="Who is here">
      <ul className="row seats">
        {keyed(describeSeats(frame)).map(([seat, text]) => (
          <li key={seat} className={frame.online?.presence[seat]?.online ? "taken" : undefined}>
            {text}
          </li>
        ))}
      </ul>
      {describeClock(frame, 0) !== "" && !frame.outcome && <Clock frame={frame} />}
      <p>{describeTrouble(frame) || note || describeOnline(frame)}</p>
    </section>
  );
}

/** Tells screen readers who comes and goes, and of trouble with the connection. */
export function useOnlineNews(frame: Frame): void {
  const announced = useRef(frame);
  useEffect(() => {
    announce(...describeOnlineNews(announced.current, frame));
    announced.current = frame;
  }, [frame]);
}
