import type { ReactNode } from "react";
import type { Match } from "../../core/match.ts";
import { readMatch } from "../../core/read-match.ts";
import { unwrap } from "../../core/result.ts";
import { device } from "../device/device.ts";
import { Keys } from "../match/keys.tsx";
import { exportMatch, recordOf } from "../match/open-match.ts";
import { REPLAY_KEYS, ReplayPlayer } from "../match/replay-player.tsx";
import { Verify } from "../match/verify.tsx";
import { href } from "../routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";

function Player({ id, match }: { readonly id: string; readonly match: Match }): ReactNode {
  const { game, outcome } = match;
  const tools = outcome && (
    <>
      <LinkButton icon="chart" href={href("review", id)}>
        Review
      </LinkButton>
      <Verify id={id} />
      <Button icon="export" onPress={() => exportMatch(id, game.id)}>
        Export
      </Button>
    </>
  );
  return (
    <ReplayPlayer match={match} tools={tools}>
      <Keys keys={REPLAY_KEYS} />
    </ReplayPlayer>
  );
}

export function Replay({ id }: { readonly id: string }): ReactNode {
  const loaded = useLoad(async () => unwrap(readMatch(device.games, await recordOf(id))));
  return whenReady(loaded, (match) => <Player id={id} match={match} />);
}
