/** What a player, the organiser and a watcher can do at a tournament. */
import { refuse, unwrap } from "../../core/result.ts";
import { counted } from "../../core/text.ts";
import type { ListedMatch, Standing } from "../../protocol/tournaments.ts";
import { isRunning, isTakingPart, takesPlayers } from "../tournament/abilities.ts";
import type { Lobby } from "../tournament/lobby.ts";
import { fetchPlaying, fetchStandings } from "../tournament/requests.ts";
import { describeCode, describePairing } from "../tournament/wording.ts";
import { type Action, actionList, type Step } from "./action.ts";
import { askingWhich } from "./choices.ts";
import { addComputer, showRules } from "./common.ts";
import { correctResult, pacingActions, resultSteps } from "./running.ts";

/** A tournament, and what only its screen can do. */
export interface AtTournament {
  readonly lobby: Lobby;
  /** Who can reach the link, if this device serves the tournament. */
  readonly advice?: readonly string[];
  watch(id: string): void;
  /** For a screen that lets a player look at the standings during their match. */
  readonly goToOwn?: () => void;
}

type Pairing = Pick<ListedMatch, "id" | "players" | "isForThird">;
type Entrant = Pick<Standing, "player" | "name" | "status">;

/** All of them in one list, for a terminal. The browser has a panel for each list below, and a form for entering. */
export function tournamentActions(here: AtTournament, askName: () => void | Promise<void>): Action[] {
  const { lobby } = here;
  const { info } = lobby.state;
  const enter: Action = {
    id: "enter",
    label: "Play",
    help: "enter under a name",
    keys: ["n"],
    isOffered: lobby.canEnter,
    run: () => (lobby.canEnter ? askName() : refuse("taken", "You cannot enter now.")),
  };
  const onMatches = askingWhich<Pairing>({
    noun: "match",
    known: info.playing,
    blank: { id: "", players: [] },
    all: () => fetchPlaying(lobby.address, lobby.state.info),
    describe: describePairing,
    actionsOf: (match) => pairingActions(here, match),
  });
  const onPlayers = askingWhich<Entrant>({
    noun: "player",
    known: info.standings,
    blank: { player: 0, name: "", status: "active" },
    all: () => fetchStandings(lobby.address),
    describe: ({ name }) => name,
    actionsOf: (entrant) => entrantActions(here, entrant),
  });
  // A narrow window's key line has room only for the first few.
  const lists = [
    onMatches,
    playerActions(here),
    [enter],
    pacingActions(lobby),
    organiserActions(here),
    onPlayers,
    commonActions(here),
  ];
  return lists.flat().sort((a, b) => Number(b.look === "primary") - Number(a.look === "primary"));
}

/** For everybody. */
export function commonActions({ lobby, advice = [] }: AtTournament): Action[] {
  const { url, config } = lobby.state.info;
  const about = ["It opens in a browser, or with rushambo join.", describeCode(lobby.state.info), ...advice];
  return actionList(
    {
      id: "invite",
      label: "Invite",
      help: "show the link for everybody",
      keys: ["@"],
      icon: "link",
      opens: { page: "link", title: "The link for everybody", link: url, about },
    },
    showRules(lobby.game, config),
  );
}

function privateLink(id: string, key: string, label: string, link: string, power: string): Action {
  const about = [`Keep this link to yourself. Whoever opens it ${power}.`];
  return {
    id,
    label,
    help: `show your ${label.toLowerCase()}, for another device`,
    keys: [key],
    icon: "seal",
    confirm: { question: "Show it on this screen?", warning: about.join(" ") },
    opens: { page: "link", title: label, link, about, isPrivate: true },
  };
}

/** None of these keys is rock, paper or scissors, which a player may still be typing as their match ends. */
export function playerActions({ lobby, goToOwn }: AtTournament): Action[] {
  const { info, entrant, nextMatch } = lobby.state;
  const isIn = isTakingPart(lobby.state);
  const isOut = (isIn && entrant?.status === "paused") || (entrant?.status === "left" && takesPlayers(info));
  const link = lobby.privateLink("player");
  const setStatus =
    (status: "active" | "paused", duringMatch: string): Step["run"] =>
    async ({ say }) => {
      unwrap(await lobby.setStatus(status));
      // Between matches, the screen itself says what has changed.
      if (lobby.state.nextMatch) say(duringMatch);
    };
  return actionList(
    nextMatch &&
      goToOwn && {
        id: "match",
        label: "Back to your match",
        keys: ["enter"],
        icon: "play",
        look: "primary",
        run: goToOwn,
      },
    {
      id: "pause",
      label: "Pause",
      help: "sit out, until you resume",
      keys: ["z"],
      icon: "pause",
      isOffered: isRunning(info) && isIn && !isOut && lobby.canPause,
      run: lobby.canPause
        ? setStatus("paused", "You are paused after this match.")
        : () => refuse("format", "A knockout does not wait for a pause."),
    },
    {
      id: "resume",
      label: "Resume",
      help: "be paired again",
      keys: ["z"],
      icon: "play",
      look: "primary",
      isOffered: isRunning(info) && isOut,
      run: setStatus("active", "You play on after this match."),
    },
    {
      id: "leave",
      label: "Leave",
      help: "withdraw from the tournament",
      keys: ["l"],
      icon: "flag",
      isOffered: isIn,
      confirm: {
        question: "Leave the tournament?",
        warning:
          "You get no more matches, and lose any that you are playing. Your results stay in the standings.",
        yes: "Yes, leave",
      },
      run: () => lobby.setStatus("left"),
    },
    link !== undefined &&
      entrant?.status !== "removed" &&
      privateLink("link", "u", "Private link", link, "plays as you"),
  );
}

export function organiserActions({ lobby }: AtTournament): Action[] {
  const { organiser, game, state } = lobby;
  if (!organiser) return [];
  const { status, format, playerCount } = state.info;
  const tooFew = format !== "ladder" && playerCount < 2 && "It takes two players to start.";
  const lateness =
    format === "ladder" || format === "swiss"
      ? "Late-comers can still enter."
      : "Start once everybody is in: nobody can enter later.";
  const download = (
    id: string,
    key: string,
    label: string,
    file: "standings.csv" | "records.zip",
  ): Action => ({
    id,
    label,
    fullLabel: `Download ${label.toLowerCase()}`,
    keys: [key],
    icon: "export",
    isOffered: status !== "waiting",
    busy: "Saving…",
    run: async ({ save }) => save(lobby.fileName(file), unwrap(await organiser.download(file))),
  });
  const linkId = lobby.privateLink("player") ? "organiser" : "link";
  return actionList(
    {
      id: "start",
      label: "Start",
      help: "start the tournament",
      note: tooFew || lateness,
      keys: ["s"],
      icon: "play",
      look: "primary",
      isOffered: status === "waiting",
      whyNot: tooFew,
      confirm: { question: `Start with ${counted(playerCount, "player")}?`, warning: lateness },
      run: () => organiser.start(),
    },
    { ...addComputer(game, (level) => organiser.addComputer(level)), isOffered: takesPlayers(state.info) },
    correctResult(lobby),
    {
      id: "end",
      label: "End",
      help: "end the tournament, once the matches in play have finished",
      keys: ["e"],
      icon: "flag",
      isOffered: isRunning(state.info),
      confirm: {
        question: "End the tournament?",
        warning: "Matches in play are finished first, and no more are paired. It cannot be started again.",
        yes: "Yes, end it",
      },
      run: () => organiser.end(),
    },
    download("csv", "d", "Standings", "standings.csv"),
    download("records", "a", "Records", "records.zip"),
    privateLink(
      linkId,
      "o",
      "Organiser's link",
      lobby.privateLink("organiser") ?? "",
      "can run this tournament",
    ),
  );
}

/** For one of the matches in play. */
export function pairingActions({ lobby, watch }: AtTournament, match: Pairing): Action[] {
  const { organiser, state } = lobby;
  const pairing = describePairing(match);
  return actionList(
    {
      id: "watch",
      label: "Watch",
      fullLabel: `Watch ${pairing}`,
      help: "watch a match, until your own is ready",
      keys: ["w"],
      isOffered: !state.nextMatch,
      run: () => watch(match.id),
    },
    organiser && {
      id: "settle",
      label: "Settle",
      fullLabel: `Settle ${pairing}`,
      help: "give a stuck match its result",
      keys: ["t"],
      choice: {
        question: "End the match now. Who wins?",
        options: resultSteps(lobby, match, `${pairing} ends at once, with this result.`),
      },
    },
  );
}

/** For one of the players in the standings. */
export function entrantActions({ lobby }: AtTournament, { player, name, status }: Entrant): Action[] {
  const { organiser, state } = lobby;
  return actionList(
    organiser && {
      id: "remove",
      label: "Remove",
      fullLabel: `Remove ${name}`,
      help: "remove a player",
      keys: ["x"],
      icon: "bin",
      look: "icon",
      isOffered: status !== "removed" && state.info.status !== "ended",
      confirm: {
        question: "Remove this player?",
        warning: `${name} gets no more matches, and loses any that is in play. This cannot be undone.`,
        yes: "Yes, remove",
      },
      run: () => organiser.remove(player),
    },
  );
}
