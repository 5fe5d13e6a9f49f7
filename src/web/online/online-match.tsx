import "./online.css";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import type { Frame, Table } from "../../client/table.ts";
import {
  describeClock,
  describeOnline,
  describeOnlineNews,
  describeSeats,
} from "../../client/wording/online.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { redirect } from "../routes.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { keyed } from "../ui/keyed.ts";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { Invited } from "./invited.tsx";
import { connect, rememberSeat, stashTable } from "./joining.ts";
import { WaitingRoom } from "./waiting-room.tsx";

const TICK_MS = 250;
/** Screen readers do not announce a running timer, so these warnings are announced on the player's turn. */
const CLOCK_WARNINGS: Readonly<Record<string, string>> = {
  "0:30": "30 seconds left.",
  "0:10": "10 seconds left.",
};

function Clock({ frame }: { readonly frame: Frame }): ReactNode {
  const [, setNow] = useState(0);
  const left = describeClock(frame, Date.now());
  const warning = frame.isMyTurn ? CLOCK_WARNINGS[left] : undefined;
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => announce(warning ?? ""), [warning]);
  return (
    <strong className="clock" role="timer" aria-label="Time left for this move">
      {left}
    </strong>
  );
}

function Presence({ frame }: { readonly frame: Frame }): ReactNode {
  return (
    <section className="row presence" aria-label="Who is here">
      <ul className="row seats">
        {keyed(describeSeats(frame)).map(([seat, text]) => (
          <li key={seat} className={frame.online?.presence[seat]?.online ? "taken" : undefined}>
            {text}
          </li>
        ))}
      </ul>
      {frame.online?.deadline !== undefined && !frame.outcome && <Clock frame={frame} />}
      <p>{describeOnline(frame)}</p>
    </section>
  );
}

function Seated({ table }: { readonly table: Table }): ReactNode {
  const frame = useFrame(table);
  const announced = useRef(frame);
  const [wantsRematch, setWantsRematch] = useState(false);

  useEffect(() => {
    rememberSeat(table);
    return () => void table.close();
  }, [table]);
  useEffect(() => {
    announce(...describeOnlineNews(announced.current, frame));
    announced.current = frame;
  }, [frame]);
  useEffect(() => {
    if (!wantsRematch) return;
    let isShown = true;
    void table.rematch().then((next) => (isShown ? redirect(stashTable(next)) : next.close()));
    return () => {
      isShown = false;
    };
  }, [table, wantsRematch]);

  if (frame.online?.isWaiting) return <WaitingRoom game={table.game} frame={frame} />;
  const rematch = (
    <Button
      className="primary"
      icon="again"
      shortcut="r"
      isDisabled={wantsRematch}
      onPress={() => setWantsRematch(true)}
    >
      {frame.seat === null ? "Follow a rematch" : "Rematch"}
    </Button>
  );
  return <MatchScreen table={table} banner={<Presence frame={frame} />} rematch={rematch} />;
}

/** Where an invite link leads. The same address takes a seat, goes back to it, or watches. */
export function OnlineMatch({ id }: { readonly id: string }): ReactNode {
  const [lastError, setLastError] = useState("");
  const [seated, setSeated] = useState<Table>();
  const connection = useLoad((signal) => connect(id, signal, setLastError));
  if (!connection && lastError) {
    return (
      <Page title="Reconnecting" className="lobby">
        <p className="card">{lastError} This page keeps trying.</p>
      </Page>
    );
  }
  return whenReady(connection, (found) => {
    const place = seated ?? found;
    return "frame" in place ? <Seated table={place} /> : <Invited invitation={place} onSeated={setSeated} />;
  });
}
