/** How the organiser keeps a tournament moving: the breaks, the missing players and disputed results. */
import { Refused, refuse, unwrap } from "../../core/result.ts";
import type { ListedMatch, Standing } from "../../protocol/tournaments.ts";
import { isHeldAtEnd, isRunning } from "../tournament/abilities.ts";
import type { Lobby } from "../tournament/lobby.ts";
import { fetchMatches, fetchStandings } from "../tournament/requests.ts";
import { describePairing, describeRanks } from "../tournament/wording.ts";
import type { Action, Step } from "./action.ts";

const WAIT_MS = 5 * 60_000;
/** A ladder's player may have thousands of matches. */
const MATCHES_OFFERED = 20;

/** The three results that a match can be given. */
export function resultSteps(
  { organiser }: Lobby,
  { id, players }: Pick<ListedMatch, "id" | "players">,
  warning: string,
): Step[] {
  const result = (label: string, winner: number | null): Step => ({
    label,
    confirm: { question: `${label}?`, warning },
    run: () => organiser?.settle(id, winner),
  });
  return [...players.map((name, seat) => result(`${name} wins`, seat)), result("A draw", null)];
}

async function resultsOf(lobby: Lobby, { player }: Standing): Promise<Step[]> {
  const latest = unwrap(await fetchMatches(lobby.address, player)).slice(-MATCHES_OFFERED);
  return latest.reverse().flatMap((match): Step[] => {
    if (match.ranks === null) return [];
    const pairing = describePairing(match);
    const options = resultSteps(lobby, match, `Everybody is told that ${pairing} has been corrected.`);
    const label = `${pairing}: ${describeRanks(match, match.ranks)}`;
    return [{ label, choice: { question: "What should the result be?", options } }];
  });
}

export function correctResult(lobby: Lobby): Action {
  const { matchCount, playingCount } = lobby.state.info;
  const players = async (): Promise<Step[]> => {
    const all = unwrap(await fetchStandings(lobby.address));
    const played = all.filter(({ wins, draws, losses }) => wins + draws + losses > 0);
    if (played.length === 0) throw new Refused(refuse("choice", "No match has ended yet."));
    return played
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((each) => ({
        label: each.name,
        choice: { question: "Which match?", options: () => resultsOf(lobby, each) },
      }));
  };
  return {
    id: "correct",
    label: "Correct a result",
    keys: ["v"],
    icon: "undo",
    isOffered: matchCount > playingCount,
    choice: { question: "Whose result?", options: players },
  };
}

/** What can be done about a break, and about those who keep the others waiting. */
export function pacingActions({ organiser, state: { info } }: Lobby): Action[] {
  if (!organiser) return [];
  const isUnderWay = info.status === "playing" && isRunning(info);
  const { pairCount, waitsFor = [], needsThem } = info.break ?? {};
  const leavesPausedOut = waitsFor.length > 0 && !needsThem;
  const warning =
    info.format === "swiss"
      ? "Those who are paused miss this round."
      : "The tournament ends, and the matches of those who are paused become byes for their opponents.";
  return [
    {
      id: "hold",
      label: "Hold",
      help: "keep the next matches, or the final results, back",
      keys: ["b"],
      icon: "pause",
      isOffered: isUnderWay && !info.isHeld,
      run: () => organiser.hold(),
    },
    {
      id: "proceed",
      label: pairCount ? "Start now" : isHeldAtEnd(info) ? "Finish" : "Go on",
      help: "end the break or the hold, and go on at once",
      keys: ["g"],
      icon: "play",
      look: "primary",
      isOffered: isUnderWay && (info.isHeld || (info.break !== undefined && !needsThem)),
      confirm: leavesPausedOut ? { question: "Go on without them?", warning, yes: "Yes, go on" } : undefined,
      run: () => organiser.proceed(),
    },
    {
      id: "wait",
      label: "Wait 5 minutes",
      help: "give those who have not shown up five minutes",
      keys: ["m"],
      look: "primary",
      isOffered: info.missing !== undefined,
      run: () => organiser.waitForMissing(WAIT_MS),
    },
    {
      id: "forfeit",
      label: "Stop waiting",
      help: "let those who have not shown up lose now",
      keys: ["f"],
      isOffered: info.missing !== undefined,
      confirm: {
        question: "Stop waiting?",
        warning: `Whoever has not shown up loses that match${info.format === "knockout" ? "" : ", and plays again when they are back"}.`,
        yes: "Yes, stop",
      },
      run: () => organiser.waitForMissing(0),
    },
  ];
}
