import "./online.css";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import type { Table } from "../../client/table.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { href, redirect } from "../routes.ts";
import { LinkButton } from "../ui/button.tsx";
import { Connecting } from "./connecting.tsx";
import { Invited } from "./invited.tsx";
import { connect, rememberSeat, stashTable } from "./joining.ts";
import { Presence, useOnlineNews } from "./presence.tsx";
import { WaitingRoom } from "./waiting-room.tsx";

function Seated({ table, onSitDown }: { readonly table: Table; onSitDown(): void }): ReactNode {
  const frame = useFrame(table);
  const isShown = useRef(true);
  // After a paint, the person may have left, and the address would take them back.
  useLayoutEffect(() => {
    rememberSeat(table);
    return () => {
      isShown.current = false;
      void table.close();
    };
  }, [table]);
  useOnlineNews(frame);

  if (frame.online?.isWaiting) return <WaitingRoom table={table} onSitDown={onSitDown} />;
  const openRematch = (): Promise<void> =>
    table.rematch().then((next) => (isShown.current ? redirect(stashTable(next)) : next.close()));
  const onward = frame.online?.tournament && (
    <LinkButton className="primary" icon="cup" href={href("t", frame.online.tournament)}>
      Standings
    </LinkButton>
  );
  return (
    <MatchScreen
      table={table}
      banner={<Presence frame={frame} />}
      onward={onward}
      openRematch={openRematch}
    />
  );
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
