/** What is happening besides the matches: a break, missing players and corrected results. */
import type { ReactNode } from "react";
import { useNow } from "../../client/hooks/use-now.ts";
import type { LobbyState } from "../../client/tournament/state.ts";
import {
  describeBreak,
  describeMissing,
  describeNextPairs,
  describeNextRound,
} from "../../client/tournament/wording.ts";
import { shortName } from "../../client/wording/short-names.ts";
import type { TournamentInfo } from "../../protocol/tournaments.ts";
import { PairingLine } from "./matches-in-play.tsx";

const TICK_MS = 500;
/** More pairs stand in two columns on a projector, under short names. */
const MOST_IN_FULL = 8;

/** What the room is waiting for, and for how long. */
export function Countdown({ state }: { readonly state: LobbyState }): ReactNode {
  useNow(TICK_MS);
  const text = `${describeMissing(state, Date.now())} ${describeBreak(state, Date.now())}`.trim();
  return (
    text && (
      <p className="countdown" role="timer">
        {text}
      </p>
    )
  );
}

export function NextPairs({ info }: { readonly info: TournamentInfo }): ReactNode {
  const { pairs = [] } = info.break ?? {};
  const { rest } = describeNextPairs(info);
  const names = pairs.flatMap(({ players }) => players);
  const nameOf = (name: string): string => (pairs.length > MOST_IN_FULL ? shortName(name, names) : name);
  if (pairs.length === 0) return null;
  return (
    <section className="card stack next-pairs">
      <h2>{describeNextRound(info)}</h2>
      <ul className="in-play">
        {pairs.map(({ players, isForThird }) => (
          <li key={players[0]}>
            <PairingLine players={players.map(nameOf)} isForThird={isForThird} />
          </li>
        ))}
      </ul>
      {rest && <p>{rest}</p>}
    </section>
  );
}
