import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import { useNow } from "../../client/hooks/use-now.ts";
import type { Frame, Table } from "../../client/table.ts";
import type { LobbyState } from "../../client/tournament/state.ts";
import { describeAbsence, describeProgress } from "../../client/tournament/wording.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { Presence, useOnlineNews } from "../online/presence.tsx";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { useBackToStandings } from "./use-back-to-standings.ts";

const TICK_MS = 500;

/** A phone that sleeps may keep its connection, so only the tournament knows that its player is missing. */
function Attendance({ state, frame }: { readonly state: LobbyState; readonly frame: Frame }): ReactNode {
  useNow(TICK_MS);
  const absence = describeAbsence(state, frame, Date.now());
  // A countdown is announced once, and not again at each second.
  const announceAbsence = useEffectEvent(() => announce(absence));
  const isAbsence = absence !== "";
  useEffect(() => void (isAbsence && announceAbsence()), [isAbsence]);
  const { online } = frame;
  const isMissing = (name: string): boolean =>
    state.info.missing?.some((each) => each.name === name) === true;
  const presence = online?.presence.map(
    (each) => each && { ...each, online: each.online && !isMissing(each.name) },
  );
  return (
    <Presence
      frame={online && presence ? { ...frame, online: { ...online, presence } } : frame}
      note={absence}
    />
  );
}

interface TournamentMatchProps {
  readonly state: LobbyState;
  readonly id: string | undefined;
  readonly table: Table;
  readonly isNextReady: boolean;
  onLeave(): void;
}

export function TournamentMatch({ state, id, table, isNextReady, onLeave }: TournamentMatchProps): ReactNode {
  const frame = useFrame(table);
  const [occasion] = useState(() => (state.info.rounds ? describeProgress(state, 0, id) : undefined));
  useOnlineNews(frame);
  useBackToStandings(onLeave);
  return (
    <MatchScreen
      table={table}
      occasion={occasion}
      banner={<Attendance state={state} frame={frame} />}
      back={
        <Button
          className="quiet back"
          icon="left"
          aria-label="Standings"
          title="Standings"
          onPress={onLeave}
        />
      }
      onward={
        <>
          <Button className="primary" icon={isNextReady ? "play" : "cup"} onPress={onLeave}>
            {isNextReady ? "Next match" : "Standings"}
          </Button>
          <p className="soft">{isNextReady ? "It opens" : "They open"} in a moment.</p>
        </>
      }
    />
  );
}
