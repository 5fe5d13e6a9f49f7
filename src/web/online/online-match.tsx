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
  const warning = frame.isMyTurn && frame.online?.deadline !== undefined ? CLOCK_WARNINGS[left] : undefined;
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
      {describeClock(frame, 0) !== "" && !frame.outcome && <Clock frame={frame} />}
      <p>{describeOnline(frame)}</p>
    </section>
  );
}

function RematchButton({
  table,
  frame,
  onFollow,
}: {
  table: Table;
  frame: Frame;
  onFollow?: () => void;
}): ReactNode {
  const button = { icon: "again", shortcut: "r" } as const;
  if (frame.seat === null)
    return (
      <Button {...button} className="primary" isDisabled={!onFollow} onPress={() => onFollow?.()}>
        Follow a rematch
      </Button>
    );
  const isWanted = frame.online?.wantsRematch;
  // Withdrawing has a button of its own, so that a second press of Rematch cannot undo the first.
  return (
    <>
      <Button {...button} className="primary" isDisabled={isWanted} onPress={() => void table.rematch()}>
        Rematch
      </Button>
      {isWanted && <Button onPress={() => table.withdrawRematch?.()}>Withdraw</Button>}
    </>
  );
}

function Seated({ table, onSitDown }: { readonly table: Table; onSitDown(): void }): ReactNode {
  const frame = useFrame(table);
  const announced = useRef(frame);
  const [isFollowing, setFollowing] = useState(false);
  // A player goes to a rematch as soon as it opens, and a spectator only by choice.
  const goesToRematch = frame.online?.rematchId !== undefined && (frame.seat !== null || isFollowing);

  useEffect(() => {
    rememberSeat(table);
    return () => void table.close();
  }, [table]);
  useEffect(() => {
    announce(...describeOnlineNews(announced.current, frame));
    announced.current = frame;
  }, [frame]);
  useEffect(() => {
    if (!goesToRematch) return;
    let isShown = true;
    void table.rematch().then((next) => (isShown ? redirect(stashTable(next)) : next.close()));
    return () => {
      isShown = false;
    };
  }, [table, goesToRematch]);

  if (frame.online?.isWaiting) return <WaitingRoom game={table.game} frame={frame} onSitDown={onSitDown} />;
  const rematch = (
    <RematchButton
      table={table}
      frame={frame}
      onFollow={isFollowing ? undefined : () => setFollowing(true)}
    />
  );
  return <MatchScreen table={table} banner={<Presence frame={frame} />} rematch={rematch} />;
}

function Arrival({ id, onSitDown }: { id: string; onSitDown(): void }): ReactNode {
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
    return "frame" in place ? (
      <Seated table={place} onSitDown={onSitDown} />
    ) : (
      <Invited invitation={place} onSeated={setSeated} />
    );
  });
}

/** Where an invite link leads. The same address takes a seat, goes back to it, or watches. */
export function OnlineMatch({ id }: { readonly id: string }): ReactNode {
  const [visits, setVisits] = useState(0);
  const showInvitation = (): void => {
    history.replaceState(null, "");
    setVisits(visits + 1);
  };
  return <Arrival key={visits} id={id} onSitDown={showInvitation} />;
}
