import type { ReactNode } from "react";
import type { Frame } from "../../client/table.ts";
import { describeHint, describeTurn } from "../../client/wording/match.ts";
import type { Game, Hint } from "../../core/game.ts";
import { fingerprint } from "../../core/seal.ts";
import { gameScreenOf } from "../games/index.ts";
import { Icon } from "../ui/icon.tsx";
import { Lines } from "../ui/lines.tsx";
import { describeLatest } from "./log.tsx";

interface StatusProps {
  readonly game: Game;
  readonly frame: Frame;
  readonly refusal: string | undefined;
  readonly hint: Hint | undefined;
  readonly warning: string | undefined;
}

function News({ game, frame, refusal, hint }: StatusProps): ReactNode {
  const remark = frame.exercise?.remark.join(" ");
  // A refusal lasts for the turn, so it must not take the place of a retry's verdict.
  if (refusal)
    return (
      <>
        <p className="refusal">{refusal}</p>
        {remark && <p className="hint">{remark}</p>}
      </>
    );
  if (hint) return <p className="hint">{describeHint(game, frame, hint)}</p>;
  if (remark) return <p className="hint">{remark}</p>;
  const { showsOwnEvents, openingTip } = gameScreenOf(game);
  const [newest, ...earlier] = showsOwnEvents ? [] : describeLatest(game, frame);
  if (newest) {
    return (
      <div className="news">
        <p>{newest}</p>
        <div className="earlier soft">
          <Lines lines={earlier} />
        </div>
      </div>
    );
  }
  if (openingTip && frame.isMyTurn) return <p className="soft">{openingTip}</p>;
  // A small screen has no side column to show the seal in.
  const seal = frame.seals?.closed.at(-1);
  return (
    seal && (
      <p className="soft compact-only">
        <Icon name="seal" />
        Sealed move {fingerprint(seal.sha256)}
      </p>
    )
  );
}

/** Whose turn it is, and the latest that there is to say. */
export function Status(props: StatusProps): ReactNode {
  const { frame, warning } = props;
  const { isMyTurn, handOver, seat, step } = frame;
  // While the computer seals its move, the person is due to move too, but is not the one being waited for.
  const toMove = handOver === undefined ? frame.toMove.filter((each) => each !== seat) : [handOver];
  return (
    <div className="status" data-step={step}>
      <strong className={isMyTurn ? "turn mine" : "turn"}>
        <span>{describeTurn({ ...frame, toMove }) || "One moment"}</span>
      </strong>
      <div>
        <News {...props} />
        {warning && <p className="refusal warning">{warning}</p>}
      </div>
    </div>
  );
}
