import type { ReactNode } from "react";
import { unwrap } from "../../core/result.ts";
import type { MistakeMade } from "../../core/review.ts";
import type { Seat } from "../../core/rules.ts";
import { device } from "../device/device.ts";
import { recordAt, startTable } from "../match/open-match.ts";
import { href } from "../routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { keyed } from "../ui/keyed.ts";

interface MistakesProps {
  readonly id: string;
  readonly seat: Seat;
  readonly mistakes: readonly MistakeMade[];
}

export function Mistakes({ id, seat, mistakes }: MistakesProps): ReactNode {
  const retry = async (mistake: MistakeMade): Promise<void> => {
    const { openRetry } = await import("../../client/practice/retry.ts");
    const match = unwrap(await recordAt(id).read());
    await startTable(async () => unwrap(await openRetry(device, match, seat, mistake)), id);
  };
  if (mistakes.length === 0) return null;
  return (
    <ul className="card matches" aria-label="Mistakes to try again">
      {keyed(mistakes).map(([key, mistake]) => (
        <li key={key}>
          <p id={`mistake-${key}`}>{mistake.label}</p>
          <div className="row">
            <LinkButton
              icon="play"
              aria-describedby={`mistake-${key}`}
              href={href("replay", id, `${mistake.step}`)}
            >
              Watch
            </LinkButton>
            <Button icon="undo" aria-describedby={`mistake-${key}`} onPress={() => retry(mistake)}>
              Try it again
            </Button>
          </div>
        </li>
      ))}
    </ul>
  );
}
