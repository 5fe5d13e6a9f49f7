import { type ReactNode, useEffect, useRef, useState } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import type { Frame, Table } from "../../client/table.ts";
import { describeEvents, describeMatch, describeOutcome, describeTurn } from "../../client/wording/match.ts";
import type { Hint } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { GameTypes } from "../../core/rules.ts";
import type { Controls } from "../games/game-screen.ts";
import { gameScreenOf } from "../games/index.ts";
import { announce, clearAnnouncements } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { takeFocus } from "../ui/focus.ts";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { Ending } from "./ending.tsx";
import { Keys } from "./keys.tsx";
import { describeLatest, Log } from "./log.tsx";
import { Seals } from "./seals.tsx";
import { Tools } from "./tools.tsx";

/** After a reconnection or a long salvo, only this many of the latest events are announced. */
const EVENTS_SPOKEN = 24;

interface MatchScreenProps {
  readonly table: Table;
  /** Drawn above the match view. */
  readonly banner?: ReactNode;
  /** The button that asks for a rematch. */
  readonly rematch: ReactNode;
}

/** A value that holds only for the turn in which it was set. */
function useForTurn<Value>(table: Table, frame: Frame): [Value | undefined, (value?: Value) => void] {
  const turnOf = ({ step, seat, outcome }: Frame): string => `${step} ${seat} ${outcome?.reason}`;
  const [kept, keep] = useState<{ turn: string; value?: Value }>();
  return [
    kept?.turn === turnOf(frame) ? kept.value : undefined,
    (value) => keep({ turn: turnOf(table.frame), value }),
  ];
}

/** Speaks each event once, in plain mode's words, however many frames React has skipped. */
function useNarration({ game }: Table, frame: Frame): void {
  const announced = useRef({ events: Math.max(0, frame.history.length - 1), turn: "", hasEnded: false });
  useEffect(() => {
    const { history, outcome, people, isMyTurn } = frame;
    const news = history.slice(Math.max(announced.current.events, history.length - EVENTS_SPOKEN));
    const turn = isMyTurn ? `${frame.step} ${frame.seat}` : "";
    if (people.length > 1 && announced.current.turn && turn !== announced.current.turn) clearAnnouncements();
    announce(
      ...describeEvents(game, frame, news),
      ...(announced.current.hasEnded ? [] : describeOutcome(game, frame)),
      isMyTurn && turn !== announced.current.turn ? describeTurn(frame) : "",
    );
    announced.current = { events: history.length, turn, hasEnded: outcome !== undefined };
  }, [game, frame]);
}

/** The button does not take the focus, so that an extra Enter cannot reveal the next player's view. */
function HandOver({ table, frame, seat }: { table: Table; frame: Frame; seat: number }): ReactNode {
  const { name } = at(frame.players, seat);
  return (
    <section className="card banner" aria-label="Hand-over">
      <div>
        <h2 tabIndex={-1} ref={takeFocus}>
          Pass the device to {name}
        </h2>
        <p className="soft">{describeLatest(table.game, frame) || "Everyone else, look away."}</p>
      </div>
      <Button className="primary" icon="opened" shortcut="y" onPress={() => table.takeSeat()}>
        I am {name}
      </Button>
    </section>
  );
}

function Play({ table, banner, rematch }: MatchScreenProps): ReactNode {
  const { game } = table;
  const { MatchView, keys, showsOwnEvents } = gameScreenOf(game);
  const frame = useFrame(table);
  const { outcome, handOver, isPractice } = frame;
  const [refusal, setRefusal] = useForTurn<string>(table, frame);
  const [hint, setHint] = useForTurn<Hint>(table, frame);
  useNarration(table, frame);

  const showRefusal: Controls<GameTypes>["showRefusal"] = async (action) => {
    const result = await action;
    setRefusal(result.ok ? undefined : result.message);
    if (!result.ok) announce(result.message);
  };
  const askForHint = async (): Promise<void> => {
    const given = await table.hint();
    showRefusal(given);
    if (!given.ok) return;
    setHint(given.value);
    announce(`Hint: ${given.value.move}. ${given.value.reason}`);
  };
  // While the computer seals its move, the person is due to move too, but is not the one being waited for.
  const others = frame.isMyTurn ? frame.toMove : frame.toMove.filter((seat) => seat !== frame.seat);

  return (
    <Page
      title={game.title}
      subtitle={describeMatch(game, frame) + (isPractice ? " · practice" : "")}
      game={game.id}
      className="match"
      tools={<Tools table={table} frame={frame} showRefusal={showRefusal} onHint={askForHint} />}
    >
      <div className="match-layout">
        <div className="stack">
          {banner}
          {outcome && <Ending table={table} frame={frame} rematch={rematch} />}
          {handOver !== undefined && <HandOver key={handOver} table={table} frame={frame} seat={handOver} />}
          {!outcome && handOver === undefined && (
            <div className={showsOwnEvents ? "status" : "status with-news"} data-step={frame.step}>
              <strong className={frame.isMyTurn ? "turn mine" : "turn"}>
                {describeTurn({ ...frame, toMove: others }) || "One moment"}
              </strong>
              {refusal ? (
                <p className="refusal">{refusal}</p>
              ) : hint ? (
                <p className="hint">
                  <strong>Hint: {hint.move}.</strong> {hint.reason}
                </p>
              ) : (
                <p>{showsOwnEvents || describeLatest(game, frame)}</p>
              )}
            </div>
          )}
          <MatchView frame={frame} controls={{ table, hint, showRefusal }} />
        </div>
        <div className="stack side">
          <Seals frame={frame} />
          <Log game={game} frame={frame} />
          <Keys keys={keys} />
        </div>
      </div>
    </Page>
  );
}

/** A local or online match of any game. It waits for the game's view to load, so that keys work at once. */
export function MatchScreen(props: MatchScreenProps): ReactNode {
  return whenReady(useLoad(gameScreenOf(props.table.game).MatchView.fetch), () => <Play {...props} />);
}
