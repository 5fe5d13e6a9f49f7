import type { ReactNode } from "react";
import { useReplay } from "../../client/hooks/use-replay.ts";
import { describeMatch, describeOutcome } from "../../client/wording/match.ts";
import type { Match } from "../../core/match.ts";
import { unwrap } from "../../core/result.ts";
import { grouped } from "../../core/text.ts";
import { readMatch } from "../../games/read-match.ts";
import { gameScreenOf } from "../games/index.ts";
import { Keys } from "../match/keys.tsx";
import { describeLatest, Log } from "../match/log.tsx";
import { exportMatch, recordOf } from "../match/open-match.ts";
import { Verify } from "../match/verify.tsx";
import { href } from "../routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { useLoad } from "../ui/use-load.ts";

const KEYS = [
  ["← →", "Back and forth"],
  ["Home End", "The start and the end"],
  ["P", "Play or pause"],
] as const;

function Player({ id, match }: { readonly id: string; readonly match: Match }): ReactNode {
  const { game, header, outcome } = match;
  const { MatchView } = gameScreenOf(game);
  const { frame, place, last, isPlaying, goTo, toggle } = useReplay(match);
  const moves = { arrowleft: () => goTo(place - 1), arrowright: () => goTo(place + 1) };
  useKeys({ ...moves, home: () => goTo(0), end: () => goTo(last) }, { repeats: true });
  useKeys({ p: toggle });
  const count = `${grouped(place)} of ${grouped(last)}`;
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
  const about = describeMatch(game, header);
  return (
    <Page title={`Replay of ${game.title}`} subtitle={about} game={game.id} className="match" tools={tools}>
      <div className="match-layout">
        <div className="stack">
          <Stepper noun="move" place={place} last={last} text={count} goTo={goTo}>
            <Button
              className="primary"
              icon={isPlaying ? "pause" : "play"}
              aria-label={isPlaying ? "Pause" : "Play"}
              onPress={toggle}
            />
          </Stepper>
          <div className="status with-news">
            <strong className="turn">{count}</strong>
            <p role="status">
              {[describeLatest(game, frame, frame.events), ...describeOutcome(game, frame)].join(" ")}
            </p>
          </div>
          <MatchView frame={frame} />
        </div>
        <div className="stack side">
          <Log game={game} frame={frame} />
          <Keys keys={KEYS} />
        </div>
      </div>
    </Page>
  );
}

export function Replay({ id }: { readonly id: string }): ReactNode {
  const loaded = useLoad(async () => unwrap(readMatch(await recordOf(id))));
  return whenReady(loaded, (match) => <Player id={id} match={match} />);
}
