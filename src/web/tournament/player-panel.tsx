import { type ReactNode, useId, useState } from "react";
import { type AtTournament, playerActions } from "../../client/actions/tournament.ts";
import { lastName } from "../../client/setup/last-name.ts";
import { rememberName } from "../../client/setup/remembered-choices.ts";
import { takesPlayers } from "../../client/tournament/abilities.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import { describeOwn, describeOwnRank } from "../../client/tournament/wording.ts";
import { Actions } from "../actions/actions.tsx";
import { device } from "../device/device.ts";
import { Button } from "../ui/button.tsx";
import { focusIfLost } from "../ui/focus.ts";
import { useLoad } from "../ui/use-load.ts";
import { useRequest } from "../ui/use-request.ts";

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
      data-action="enter"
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
  readonly here: AtTournament;
  readonly name: string;
  /** Whether the browser has refused to keep the screen awake. */
  readonly maySleep: boolean;
  onNewPlayer(): void;
}

/** Where this tab's player stands, and what they can do about it. */
export function PlayerPanel({ here, name, maySleep, onNewPlayer }: PlayerPanelProps): ReactNode {
  const { state } = here.lobby;
  const rank = describeOwnRank(state);
  return (
    <section className="card stack own" aria-label="Your place">
      <div className="own-head">
        <h2 tabIndex={-1} ref={focusIfLost}>
          {name}
        </h2>
        {rank && <strong>{rank}</strong>}
      </div>
      <p role="status">{describeOwn(state)}</p>
      {here.goToOwn && state.info.clockMs !== null && <p>Your clock does not stop while you are here.</p>}
      {maySleep && (
        <p className="help">
          This page cannot keep your screen on. If it goes dark, wake it when a round starts: your match waits
          a little while.
        </p>
      )}
      <div className="row actions">
        <Actions of={playerActions(here)} />
      </div>
      {takesPlayers(state.info) && !here.goToOwn && (
        <Button className="quiet small" onPress={onNewPlayer}>
          Enter somebody else in this tab
        </Button>
      )}
    </section>
  );
}
