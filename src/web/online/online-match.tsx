import "./online.css";
import { type ReactNode, useEffect, useState } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import type { Frame, Table } from "../../client/table.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { href, redirect } from "../routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Connecting } from "./connecting.tsx";
import { Invited } from "./invited.tsx";
import { connect, rememberSeat, stashTable } from "./joining.ts";
import { Presence, useOnlineNews } from "./presence.tsx";
import { WaitingRoom } from "./waiting-room.tsx";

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
  if (frame.online?.tournament)
    return (
      <LinkButton className="primary" icon="cup" href={href("t", frame.online.tournament)}>
        Standings
      </LinkButton>
    );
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
  const [isFollowing, setFollowing] = useState(false);
  // A player goes to a rematch as soon as it opens, and a spectator only by choice.
  const goesToRematch = frame.online?.rematchId !== undefined && (frame.seat !== null || isFollowing);

  useEffect(() => {
    rememberSeat(table);
    return () => void table.close();
  }, [table]);
  useOnlineNews(frame);
  useEffect(() => {
    if (!goesToRematch) return;
    let isShown = true;
    void table.rematch().then((next) => (isShown ? redirect(stashTable(next)) : next.close()));
    return () => {
      isShown = false;
    };
  }, [table, goesToRematch]);

  if (frame.online?.isWaiting) return <WaitingRoom table={table} frame={frame} onSitDown={onSitDown} />;
  const rematch = (
    <RematchButton
      table={table}
      frame={frame}
      onFollow={isFollowing ? undefined : () => setFollowing(true)}
    />
  );
  return <MatchScreen table={table} banner={<Presence frame={frame} />} rematch={rematch} />;
}

function TableOrInvitation({ id, onSitDown }: { id: string; onSitDown(): void }): ReactNode {
  const [seated, setSeated] = useState<Table>();
  return (
    <Connecting connect={(signal) => connect(id, signal)}>
      {(found) => {
        const place = seated ?? found;
        return "frame" in place ? (
          <Seated table={place} onSitDown={onSitDown} />
        ) : (
          <Invited invitation={place} onSeated={setSeated} />
        );
      }}
    </Connecting>
  );
}

/** Where an invite link leads. The same address takes a seat, goes back to it, or watches. */
export function OnlineMatch({ id }: { readonly id: string }): ReactNode {
  const [reloads, setReloads] = useState(0);
  const showInvitation = (): void => {
    history.replaceState(null, "");
    setReloads(reloads + 1);
  };
  return <TableOrInvitation key={reloads} id={id} onSitDown={showInvitation} />;
}
