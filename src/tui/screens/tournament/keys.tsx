/** What a player, a watcher and the organiser can do at a tournament's screen. */
import { isRunning, isTakingPart, takesPlayers } from "../../../client/tournament/abilities.ts";
import type { Lobby } from "../../../client/tournament/lobby.ts";
import { fetchPlaying, fetchStandings, type Organiser } from "../../../client/tournament/requests.ts";
import { describePairing } from "../../../client/tournament/wording.ts";
import { levelsOf } from "../../../core/agent.ts";
import { unwrap } from "../../../core/result.ts";
import { counted } from "../../../core/text.ts";
import { saveDownload } from "../../../hosting/downloads.ts";
import type { ListedMatch } from "../../../protocol/tournaments.ts";
import type { Bindings } from "../../hooks.ts";
import type { Binding } from "../../io/keyboard.ts";
import type { Question } from "../../parts/confirm.tsx";
import type { Options } from "../../parts/pick.tsx";
import type { Shell } from "../../shell.ts";
import { accent } from "../../theme.ts";
import type { MatchScreen } from "./use-match-screen.tsx";

export interface LobbyContext {
  readonly shell: Shell;
  readonly lobby: Lobby;
  readonly matchScreen: MatchScreen;
  ask(popup: Question | Options): void;
}

async function pickMatch(
  { shell, lobby, ask }: LobbyContext,
  title: string,
  run: (match: ListedMatch) => void,
): Promise<void> {
  const options = unwrap(await fetchPlaying(lobby.address, lobby.state.info)).map((match) => ({
    label: describePairing(match),
    run: () => run(match),
  }));
  if (options.length === 0) shell.notify("No match is in play.");
  else ask({ title, options });
}

/** None of these keys is a throw, which a player may still be typing as their match ends. */
export function playerKeys(context: LobbyContext): Bindings {
  const { lobby, matchScreen, ask } = context;
  const { info, entrant, nextMatch } = lobby.state;
  const isIn = isTakingPart(lobby.state);
  const isPaused = entrant?.status === "paused";
  const mayReturn = entrant?.status === "left" && takesPlayers(info);
  const text = `Withdraw from the tournament${nextMatch ? ", and give up the match in play" : ""}?`;
  return [
    nextMatch && { keys: ["enter"], label: "go to your match", run: matchScreen.goToOwn },
    !nextMatch &&
      info.playing.length > 0 && {
        keys: ["w"],
        label: "watch",
        help: "watch a match, until your own is ready",
        run: () => pickMatch(context, "Watch which match?", ({ id }) => matchScreen.watch(id)),
      },
    isIn &&
      (isPaused || lobby.canPause) && {
        keys: ["z"],
        label: isPaused ? "resume" : "pause",
        help: isPaused ? "be paired again" : "sit out, until you resume",
        run: () => lobby.setStatus(isPaused ? "active" : "paused"),
      },
    mayReturn && { keys: ["z"], label: "come back", run: () => lobby.setStatus("active") },
    isIn && {
      keys: ["l"],
      label: "withdraw",
      help: "leave the tournament",
      run: () => ask({ title: "Withdraw", text, yes: () => lobby.setStatus("left") }),
    },
  ];
}

async function pickToRemove({ shell, lobby, ask }: LobbyContext, organiser: Organiser): Promise<void> {
  const options = unwrap(await fetchStandings(lobby.address))
    .filter(({ status }) => status !== "removed")
    .map(({ name, player }) => ({
      label: name,
      run: () =>
        ask({ title: "Remove", text: `Remove ${name} for good?`, yes: () => organiser.remove(player) }),
    }));
  if (options.length === 0) shell.notify("There is nobody to remove.");
  else ask({ title: "Remove whom?", options });
}

function pickResult({ ask }: LobbyContext, organiser: Organiser, match: ListedMatch): void {
  const results = [
    ...match.players.map((name, seat) => [`${name} wins`, seat] as const),
    ["A draw", null] as const,
  ];
  const options = results.map(([label, winner]) => ({
    label,
    run: () =>
      ask({
        title: "Settle",
        text: `${describePairing(match)}. ${label}?`,
        yes: () => organiser.settle(match.id, winner),
      }),
  }));
  ask({ title: "How does it end?", options });
}

async function save({ shell, lobby }: LobbyContext, organiser: Organiser): Promise<void> {
  const saved: string[] = [];
  shell.notify("Saving…", accent);
  for (const file of ["standings.csv", "records.zip"] as const)
    saved.push(unwrap(await saveDownload(lobby, organiser, file)));
  for (const line of saved) shell.exitMessages.set(line, line);
  shell.notify(saved.join("\n"), accent);
}

export function organiserKeys(context: LobbyContext, organiser: Organiser): Bindings {
  const { lobby, ask } = context;
  const { info } = lobby.state;
  const { status, playing, playerCount, matchCount } = info;
  const confirmed = (title: string, text: string, yes: Binding["run"]) => () => ask({ title, text, yes });
  const levels = levelsOf(lobby.game).map((level) => ({
    label: level,
    run: () => organiser.addComputer(level),
  }));
  return [
    status === "waiting" && {
      keys: ["s"],
      label: "start",
      run: confirmed("Start", `Start with ${counted(playerCount, "player")}?`, () => organiser.start()),
    },
    takesPlayers(info) && {
      keys: ["c"],
      label: "add computer",
      run: () => ask({ title: "Which level?", options: levels }),
    },
    playing.length > 0 && {
      keys: ["t"],
      label: "settle",
      help: "give a stuck match its result",
      run: () => pickMatch(context, "Settle which match?", (match) => pickResult(context, organiser, match)),
    },
    status !== "ended" &&
      playerCount > 0 && {
        keys: ["x"],
        label: "remove",
        help: "remove a player",
        run: () => pickToRemove(context, organiser),
      },
    isRunning(info) && {
      keys: ["e"],
      label: "end",
      help: "end the tournament",
      run: confirmed(
        "End",
        status === "waiting"
          ? "Call the tournament off?"
          : "End the tournament, once the matches in play have finished?",
        () => organiser.end(),
      ),
    },
    matchCount > 0 && {
      keys: ["d"],
      label: "save results",
      help: "save the standings and the records in this folder",
      run: () => save(context, organiser),
    },
  ];
}
