import { type ReactNode, useId, useState } from "react";
import { lastName } from "../../client/players/matches.ts";
import { rememberName } from "../../client/setup/remembered-choices.ts";
import { isRunning, isTakingPart, takesPlayers } from "../../client/tournament/abilities.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import type { LobbyState } from "../../client/tournament/state.ts";
import { describeOwn, describeOwnRank } from "../../client/tournament/wording.ts";
import type { EntrantMessage } from "../../protocol/tournaments.ts";
import { device } from "../device/device.ts";
import { Button } from "../ui/button.tsx";
import { focusIfLost } from "../ui/focus.ts";
import { notifyIfRefused } from "../ui/notices.tsx";
import { useLoad } from "../ui/use-load.ts";
import { useRequest } from "../ui/use-request.ts";
import { ConfirmedButton } from "./confirmed-button.tsx";
import { PrivateLink } from "./private-link.tsx";

export function EntryForm({ lobby }: { readonly lobby: Lobby }): ReactNode {
  const id = useId();
  const last = useLoad(() => lastName(device));
  const [name, setName] = useState<string>();
  const { refusal, send } = useRequest();
  if (!last) return null;
  const typed = name ?? (last.ok ? last.value : undefined) ?? "";
  const enter = (): Promise<void> =>
    send(
      () => lobby.enter(typed),
      () => rememberName(device, typed.trim()),
    );
  return (
    <form
      className={lobby.organiser ? "card stack" : "card stack own"}
      onSubmit={(event) => {
        event.preventDefault();
        void enter();
      }}
    >
      <h2>{lobby.organiser ? "Play in it too" : "Enter the tournament"}</h2>
      <div className="field">
        <label htmlFor={id}>Name</label>
        <div className="stepper">
          <input
            id={id}
            type="text"
            autoComplete="nickname"
            autoCapitalize="words"
            enterKeyHint="go"
            spellCheck={false}
            value={typed}
            aria-describedby={`${id}-help`}
            onChange={({ target }) => setName(target.value)}
          />
          <button type="submit" className={lobby.organiser ? undefined : "primary"}>
            Join
          </button>
        </div>
        <p id={`${id}-help`} role="status" className={refusal ? "refusal" : "help"}>
          {refusal ?? "Everybody will see it. Your matches then open here by themselves."}
        </p>
      </div>
    </form>
  );
}

interface PlayerPanelProps {
  readonly lobby: Lobby;
  readonly state: LobbyState;
  readonly entrant: EntrantMessage;
  readonly onReturn: (() => void) | undefined;
  onNewPlayer(): void;
}

/** Where this tab's player stands, and what they can do about it. */
export function PlayerPanel({ lobby, state, entrant, onReturn, onNewPlayer }: PlayerPanelProps): ReactNode {
  const { info } = state;
  const { name, status } = entrant;
  const rank = describeOwnRank(state);
  const isIn = isTakingPart(state);
  const canResume = (isIn && status === "paused") || (status === "left" && takesPlayers(info));
  return (
    <section className="card stack own" aria-label="Your place">
      <div className="own-head">
        <h2 tabIndex={-1} ref={focusIfLost}>
          {name}
        </h2>
        {rank && <strong>{rank}</strong>}
      </div>
      <p role="status">{describeOwn(state)}</p>
      {onReturn && (
        <Button className="primary" icon="play" onPress={onReturn}>
          Back to your match
        </Button>
      )}
      <div className="row actions">
        {isRunning(info) && (canResume || (isIn && lobby.canPause)) && (
          <Button
            className={canResume ? "primary" : undefined}
            icon={canResume ? "play" : "pause"}
            onPress={() => notifyIfRefused(lobby.setStatus(canResume ? "active" : "paused"))}
          >
            {canResume ? "Resume" : "Pause"}
          </Button>
        )}
        {isIn && (
          <ConfirmedButton
            icon="flag"
            question="Leave the tournament?"
            warning="You get no more matches, and lose any that you are playing. Your results stay in the standings."
            yes="Yes, leave"
            act={() => lobby.setStatus("left")}
          >
            Leave
          </ConfirmedButton>
        )}
        {status !== "removed" && <PrivateLink lobby={lobby} holder="player" />}
      </div>
      {takesPlayers(info) && !onReturn && (
        <Button className="quiet small" onPress={onNewPlayer}>
          Enter somebody else in this tab
        </Button>
      )}
    </section>
  );
}
