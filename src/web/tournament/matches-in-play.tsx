import { type ReactNode, useState } from "react";
import { retrying } from "../../client/online/retry.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import { fetchPlaying, type Organiser } from "../../client/tournament/requests.ts";
import type { LobbyState } from "../../client/tournament/state.ts";
import { describePairing } from "../../client/tournament/wording.ts";
import { unwrap } from "../../core/result.ts";
import { grouped } from "../../core/text.ts";
import type { ListedMatch } from "../../protocol/tournaments.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { keyed } from "../ui/keyed.ts";
import { notifyIfRefused } from "../ui/notices.tsx";
import { useLoad } from "../ui/use-load.ts";

/** More would push the standings off a phone's screen. */
const FIRST_LISTED = 4;
const DRAW = "draw";

function Settle({
  match,
  organiser,
}: {
  readonly match: ListedMatch;
  readonly organiser: Organiser;
}): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (answer: string): void => {
    setAsking(false);
    if (answer) void notifyIfRefused(organiser.settle(match.id, answer === DRAW ? null : Number(answer)));
  };
  return (
    <>
      <Button aria-label={`Settle ${describePairing(match)}`} onPress={() => setAsking(true)}>
        Settle
      </Button>
      {isAsking && (
        <Dialog title="Settle this match" onClose={close}>
          <p>It ends at once, with the result that you give it.</p>
          <form method="dialog" className="stack">
            {keyed(match.players).map(([seat, name]) => (
              <button key={seat} type="submit" value={seat}>
                <span>{name} wins</span>
              </button>
            ))}
            <button type="submit" value={DRAW}>
              A draw
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}

export function Pairing({ players: [first, second] }: Pick<ListedMatch, "players">): ReactNode {
  return (
    <span className="pairing">
      <bdi>{first}</bdi> <span className="soft">v</span> <bdi>{second}</bdi>
    </span>
  );
}

interface MatchesInPlayProps {
  readonly lobby: Lobby;
  readonly state: LobbyState;
  onWatch(id: string): void;
}

export function MatchesInPlay({ lobby, state: { info, nextMatch }, onWatch }: MatchesInPlayProps): ReactNode {
  const { organiser } = lobby;
  const { playing, playingCount, matchCount } = info;
  const [showsAll, setShowsAll] = useState(false);
  // The socket brings only the first matches, so an organiser fetches the rest, again whenever one begins or ends.
  const needsRest = organiser !== undefined && showsAll && playing.length < playingCount;
  const fetchAll = (): ReturnType<typeof fetchPlaying> => fetchPlaying(lobby.address, info);
  const whole = useLoad(
    async (signal) => (needsRest ? unwrap(await retrying(fetchAll, signal)) : undefined),
    needsRest && `${matchCount} ${playingCount}`,
  );
  if (playing.length === 0) return null;
  const listed = showsAll ? (whole?.ok && whole.value) || playing : playing.slice(0, FIRST_LISTED);
  return (
    <section className="card stack">
      <h2>
        In play{" "}
        <small>{listed.length < playingCount && `${listed.length} of ${grouped(playingCount)}`}</small>
      </h2>
      <ul className="in-play">
        {listed.map((match) => (
          <li key={match.id}>
            <Pairing players={match.players} />
            {!nextMatch && (
              <Button aria-label={`Watch ${describePairing(match)}`} onPress={() => onWatch(match.id)}>
                Watch
              </Button>
            )}
            {organiser && <Settle match={match} organiser={organiser} />}
          </li>
        ))}
      </ul>
      {listed.length < playing.length && !showsAll && (
        <Button onPress={() => setShowsAll(true)}>Show more matches</Button>
      )}
      {whole?.ok === false && <p className="refusal">{whole.message}</p>}
    </section>
  );
}
