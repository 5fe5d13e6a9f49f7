import { type ReactNode, useState } from "react";
import { type AtTournament, pairingActions } from "../../client/actions/tournament.ts";
import { retrying } from "../../client/online/retry.ts";
import { fetchPlaying } from "../../client/tournament/requests.ts";
import { describeDropouts, THIRD_PLACE } from "../../client/tournament/wording.ts";
import { unwrap } from "../../core/result.ts";
import { grouped } from "../../core/text.ts";
import type { Pairing } from "../../protocol/tournaments.ts";
import { Actions } from "../actions/actions.tsx";
import { Button } from "../ui/button.tsx";
import { useLoad } from "../ui/use-load.ts";

/** More would push the standings off a phone's screen. */
const FIRST_LISTED = 4;

export function PairingLine({ players: [first, second], isForThird }: Pairing): ReactNode {
  return (
    <span className="pairing">
      {isForThird && <span className="soft">{THIRD_PLACE}: </span>}
      <bdi>{first}</bdi> <span className="soft">v</span> <bdi>{second}</bdi>
    </span>
  );
}

export function MatchesInPlay({ here }: { readonly here: AtTournament }): ReactNode {
  const {
    organiser,
    address,
    state: { info },
  } = here.lobby;
  const { playing, playingCount, matchCount } = info;
  const [showsAll, setShowsAll] = useState(false);
  // The socket brings only the first matches, so an organiser fetches the rest, again whenever one begins or ends.
  const needsRest = organiser !== undefined && showsAll && playing.length < playingCount;
  const fetchAll = (): ReturnType<typeof fetchPlaying> => fetchPlaying(address, info);
  const whole = useLoad(
    async (signal) => (needsRest ? unwrap(await retrying(fetchAll, signal)) : undefined),
    needsRest && `${matchCount} ${playingCount}`,
  );
  if (playing.length === 0) return null;
  const listed = showsAll ? (whole?.ok && whole.value) || playing : playing.slice(0, FIRST_LISTED);
  const dropouts = describeDropouts(info);
  return (
    <section className="card stack">
      <h2>
        In play{" "}
        <small>{listed.length < playingCount && `${listed.length} of ${grouped(playingCount)}`}</small>
      </h2>
      {dropouts && <p>{dropouts}</p>}
      <ul className="in-play">
        {listed.map((match) => (
          <li key={match.id}>
            <PairingLine {...match} />
            <Actions of={pairingActions(here, match)} />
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
