import type { ReactNode } from "react";
import { isRunning, takesPlayers } from "../../client/tournament/abilities.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import type { Organiser } from "../../client/tournament/requests.ts";
import type { Result } from "../../core/result.ts";
import type { TournamentInfo } from "../../protocol/tournaments.ts";
import { AddComputer } from "../online/add-computer.tsx";
import { Button } from "../ui/button.tsx";
import { notifyIfRefused } from "../ui/notices.tsx";
import { saveFile } from "../ui/save-file.ts";
import { ConfirmedButton } from "./confirmed-button.tsx";
import { PrivateLink } from "./private-link.tsx";

const DOWNLOADS = [
  ["standings.csv", "Standings"],
  ["records.zip", "Records"],
] as const;

interface OrganiserPanelProps {
  readonly lobby: Lobby;
  readonly organiser: Organiser;
  readonly info: TournamentInfo;
}

export function OrganiserPanel({ lobby, organiser, info }: OrganiserPanelProps): ReactNode {
  const { status, format, playerCount } = info;
  const isWaiting = status === "waiting";
  const isTooFew = format !== "ladder" && playerCount < 2;
  const download = async (file: (typeof DOWNLOADS)[number][0]): Promise<Result<Blob>> => {
    const content = await organiser.download(file);
    if (content.ok) saveFile(lobby.fileName(file), content.value);
    return content;
  };
  return (
    <section className="card stack">
      <h2>Organiser</h2>
      {isWaiting && (
        <div className="field">
          <Button
            className="primary"
            icon="play"
            isDisabled={isTooFew}
            onPress={() => notifyIfRefused(organiser.start())}
          >
            Start
          </Button>
          <p className="help">
            {isTooFew
              ? "It takes two players to start."
              : format === "ladder"
                ? "Late-comers can still enter."
                : "Start once everybody is in: nobody can enter later."}
          </p>
        </div>
      )}
      {takesPlayers(info) && <AddComputer game={lobby.game} add={(level) => organiser.addComputer(level)} />}
      <div className="row actions">
        {!isWaiting &&
          DOWNLOADS.map(([file, label]) => (
            <Button
              key={file}
              icon="export"
              aria-label={`Download ${label.toLowerCase()}`}
              onPress={() => notifyIfRefused(download(file))}
            >
              {label}
            </Button>
          ))}
        <PrivateLink lobby={lobby} holder="organiser" />
        {isRunning(info) && (
          <ConfirmedButton
            icon="flag"
            question="End the tournament?"
            warning="Matches in play are finished first, and no more are paired. It cannot be started again."
            yes="Yes, end it"
            act={() => organiser.end()}
          >
            End
          </ConfirmedButton>
        )}
      </div>
    </section>
  );
}
