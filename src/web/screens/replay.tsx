import type { ReactNode } from "react";
import { replayActions } from "../../client/actions/record.ts";
import { unwrap } from "../../core/result.ts";
import { Actions } from "../actions/actions.tsx";
import { Keys } from "../match/keys.tsx";
import { recordAt } from "../match/open-match.ts";
import { REPLAY_KEYS, ReplayPlayer } from "../match/replay-player.tsx";
import { useRoute } from "../routes.ts";
import { whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";

/** `#/replay/<id>/91` opens at step 91. */
export function Replay({ id }: { readonly id: string }): ReactNode {
  const step = Number(useRoute().part) || 0;
  const loaded = useLoad(async () => unwrap(await recordAt(id).read()));
  return whenReady(loaded, (match) => (
    <ReplayPlayer key={step} match={match} step={step} tools={<Actions of={replayActions(match, id)} />}>
      <Keys keys={REPLAY_KEYS} />
    </ReplayPlayer>
  ));
}
