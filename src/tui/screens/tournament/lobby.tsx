/** A tournament's screen, for a player, the organiser and a watcher alike. */

import { setTimeout as sleep } from "node:timers/promises";
import { type ReactElement, type ReactNode, useLayoutEffect, useState } from "react";
import { tournamentActions } from "../../../client/actions/tournament.ts";
import { useLobby } from "../../../client/hooks/use-lobby.ts";
import { useNow } from "../../../client/hooks/use-now.ts";
import { lastName } from "../../../client/setup/last-name.ts";
import { rememberName } from "../../../client/setup/remembered-choices.ts";
import type { Lobby } from "../../../client/tournament/lobby.ts";
import type { LobbyState } from "../../../client/tournament/state.ts";
import {
  describeHowToReturn,
  describeOwn,
  describeOwnRank,
  describeProgress,
  describeWatching,
  describeWinners,
  FORMAT_WORDS,
} from "../../../client/tournament/wording.ts";
import { describeConnection } from "../../../client/wording/online.ts";
import { unwrap } from "../../../core/result.ts";
import { joinTournament, type TournamentSession } from "../../../hosting/tournament-session.ts";
import type { TournamentLink } from "../../../protocol/link.ts";
import { fitWidth } from "../../../terminal/text.ts";
import { useKeys, useScreen } from "../../hooks.ts";
import { useActions } from "../../parts/actions.tsx";
import { Popup } from "../../parts/canvas.tsx";
import { drawLine, edit, type Line, typingKeys } from "../../parts/editing.ts";
import { Page } from "../../parts/page.tsx";
import type { Shell } from "../../shell.ts";
import { bad, good } from "../../theme.ts";
import { Bracket, Entrants, Playing, Podium, Standings } from "./panels.tsx";
import { useMatchScreen } from "./use-match-screen.tsx";

const TICK_MS = 5000;
const CONNECTING_MS = 2000;
const NAME_WIDTH = 32;
const STOPS_SERVING = {
  question: "Leave?",
  warning:
    "The tournament is served from here. If you leave, it waits for everybody until you open it again.",
};

interface TournamentProps {
  readonly session: TournamentSession;
  readonly asksName: boolean;
  readonly name: string;
  leave(): Promise<void>;
}

/** Returns the screen for a newly opened session, and registers the session to be left on exit. */
export async function attend(
  shell: Shell,
  session: TournamentSession,
  { watch = false } = {},
): Promise<ReactElement> {
  const { lobby, advice } = session;
  shell.exitMessages.delete(lobby.address.id);
  const leave = shell.hold(async () => {
    const tip = describeHowToReturn(lobby, advice.length > 0);
    if (tip) shell.exitMessages.set(lobby.address.id, tip);
    await session.leave();
  });
  // Until the server has said where the player stands, their keys would do nothing.
  shell.keyboard.waitFor(
    Promise.race([
      lobby.until(({ connection }) => connection !== "connecting"),
      sleep(CONNECTING_MS, undefined, { ref: false }),
    ]),
  );
  const asksName = lobby.canEnter && !lobby.organiser && !watch;
  return (
    <Tournament
      session={session}
      asksName={asksName}
      name={(await lastName(shell.device)) ?? ""}
      leave={leave}
    />
  );
}

/** Enters somebody new under `name`. If that is refused, the screen says why and asks for another. */
export async function openTournament(
  shell: Shell,
  link: TournamentLink,
  name?: string,
): Promise<ReactElement> {
  const session = await joinTournament(shell.device, link, {});
  const { lobby } = session;
  const entered = name && lobby.canEnter && !lobby.organiser ? await lobby.enter(name) : undefined;
  if (entered && !entered.ok) shell.notify(entered.message);
  return attend(shell, session);
}

function NamePrompt({ lobby, name, close }: { lobby: Lobby; name: string; close(): void }): ReactNode {
  const { device } = useScreen().shell;
  const [typed, change] = useState<Line>();
  const line = typed ?? { text: name, caret: 0 };
  const enter = async (): Promise<void> => {
    unwrap(await lobby.enter(line.text));
    close();
    await rememberName(device, line.text.trim());
  };
  useKeys(
    [
      typingKeys({ label: "your name", line, isSelected: !typed, reservedKeys: "", change }),
      { keys: ["left", "right"], run: (key) => change(edit(line, key)) },
      { keys: ["enter"], label: "play", run: enter },
      { keys: ["esc"], label: "only watch", run: close },
    ],
    "popup",
  );
  return <Popup title="Your name" draw={() => ["", fitWidth(drawLine(line, NAME_WIDTH), NAME_WIDTH), ""]} />;
}

function statusOf(lobby: Lobby, state: LobbyState): string {
  const [trouble, own] = [describeConnection(state), describeOwn(state)];
  if (trouble) return bad(trouble);
  if (state.nextMatch) return good(own);
  if (state.info.status === "ended") return own || describeWinners(state.info);
  if (lobby.organiser && state.info.status === "waiting")
    return "Send the link to the players, and press s when everybody is in.";
  if (own || lobby.organiser) return own || "The matches are paired by themselves.";
  return lobby.canEnter ? "You are watching. Press n to play." : describeWatching(lobby);
}

function Tournament({ session, asksName, name, leave }: TournamentProps): ReactNode {
  const { shell } = useScreen();
  const { lobby, advice } = session;
  const state = useLobby(lobby);
  const { info } = state;
  const [wantsName, setWantsName] = useState(asksName);
  const [wantsStandings, setWantsStandings] = useState(false);
  const actions = useActions(
    tournamentActions({ lobby, advice, ...useMatchScreen(lobby) }, () => setWantsName(true)),
  );
  const isNaming = wantsName && lobby.canEnter;
  const rank = info.status === "playing" ? describeOwnRank(state) : "";
  useNow(TICK_MS);

  // An entry that was refused during an outage goes through by itself, and then the refusal is out of date.
  const isNamed = wantsName && state.entrant !== undefined;
  useLayoutEffect(() => {
    if (isNamed) shell.notify(undefined);
  }, [isNamed, shell]);

  const goBack = async (): Promise<void> => {
    await leave();
    shell.back();
  };
  const confirm = advice.length > 0 && info.status !== "ended" ? STOPS_SERVING : undefined;
  const first = info.status === "waiting" ? "link" : info.bracket && "bracket";
  const view = (!wantsStandings && first) || "standings";
  const switchView = (): void => setWantsStandings(!wantsStandings);
  useKeys(
    [
      ...actions.keys,
      first && { keys: ["tab"], label: wantsStandings ? first : "standings", run: switchView },
    ],
    "game",
  );

  return (
    <Page
      title={info.title}
      subtitle={FORMAT_WORDS[info.format].label}
      note={describeProgress(state, Date.now()) + (rank && ` · you are ${rank}`)}
      status={isNaming ? "Type the name that the others will see." : statusOf(lobby, state)}
      leave={{
        label: shell.stack.length > 1 ? "back" : "quit",
        run: () => actions.take({ label: "Leave", confirm, run: goBack }),
      }}
    >
      <Podium {...info} />
      {view === "link" && <Entrants lobby={lobby} state={state} advice={advice} />}
      {view === "bracket" && <Bracket {...state} />}
      {view === "standings" && <Standings lobby={lobby} state={state} />}
      <Playing {...state} />
      {isNaming && <NamePrompt lobby={lobby} name={name} close={() => setWantsName(false)} />}
      {actions.popup}
    </Page>
  );
}
