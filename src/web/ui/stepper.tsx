import type { ReactNode } from "react";
import { Button } from "./button.tsx";

interface StepperProps {
  /** What a step is called, such as "move". */
  readonly noun: string;
  /** From 0 to `last`. */
  readonly place: number;
  readonly last: number;
  /** The present place in words. */
  readonly text: string;
  readonly children?: ReactNode;
  goTo(place: number): void;
}

/** Buttons and a slider to go back and forth through a match. */
export function Stepper({ noun, place, last, text, children, goTo }: StepperProps): ReactNode {
  return (
    <div className="stepper">
      {children}
      <Button
        icon="left"
        aria-label={`Previous ${noun}`}
        isDisabled={place === 0}
        onPress={() => goTo(place - 1)}
      />
      <input
        type="range"
        max={last}
        value={place}
        aria-label={`Which ${noun}`}
        aria-valuetext={text}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <Button
        icon="right"
        aria-label={`Next ${noun}`}
        isDisabled={place === last}
        onPress={() => goTo(place + 1)}
      />
    </div>
  );
}
