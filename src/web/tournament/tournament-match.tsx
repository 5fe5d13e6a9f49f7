import type { ReactNode } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import type { Table } from "../../client/table.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { Presence, useOnlineNews } from "../online/presence.tsx";
import { Button } from "../ui/button.tsx";
import { useBackToStandings } from "./use-back-to-standings.ts";

interface TournamentMatchProps {
  readonly table: Table;
  readonly isNextReady: boolean;
  onLeave(): void;
}

export function TournamentMatch({ table, isNextReady, onLeave }: TournamentMatchProps): ReactNode {
  const frame = useFrame(table);
  useOnlineNews(frame);
  useBackToStandings(onLeave);
  return (
    <MatchScreen
      table={table}
      banner={<Presence frame={frame} />}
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
