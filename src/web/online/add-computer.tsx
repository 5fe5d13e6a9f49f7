import type { ReactNode } from "react";
import { levelsOf } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import type { Result } from "../../core/result.ts";
import { Button } from "../ui/button.tsx";
import { notifyIfRefused } from "../ui/notices.tsx";

interface AddComputerProps {
  readonly game: Game;
  add(level: string): Promise<Result> | undefined;
}

export function AddComputer({ game, add }: AddComputerProps): ReactNode {
  return (
    <fieldset className="field">
      <legend>Add a computer</legend>
      <div className="row levels">
        {levelsOf(game).map((level) => (
          <Button
            key={level}
            aria-label={`Add a computer: ${level}`}
            onPress={() => notifyIfRefused(add(level))}
          >
            {level}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
