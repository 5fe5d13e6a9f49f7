import "./slide-button.css";
import {
  type ComponentProps,
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
  useRef,
  useState,
} from "react";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

/** The share of the track that the knob must have crossed when it is let go. */
const FAR_ENOUGH = 0.75;

/**
 * A button that no tap can press. A finger or a mouse slides its knob across, and cannot touch the button
 * underneath. Keyboards and screen readers need no pointer, and so press it like any other.
 */
export function SlideButton(props: ComponentProps<typeof Button>): ReactNode {
  const grip = useRef<{ pointerId: number; x: number; travel: number }>(undefined);
  const [share, setShare] = useState(0);

  const grab = ({ currentTarget: knob, pointerId, clientX }: PointerEvent<HTMLElement>): void => {
    const travel = (knob.parentElement as HTMLElement).offsetWidth - knob.offsetWidth;
    grip.current = { pointerId, x: clientX, travel };
    knob.setPointerCapture(pointerId);
  };
  const shareAt = ({ pointerId, clientX }: PointerEvent): number =>
    grip.current?.pointerId === pointerId ? (clientX - grip.current.x) / grip.current.travel : 0;
  const letGo = (): void => {
    grip.current = undefined;
    setShare(0);
  };

  return (
    <div className="slide" style={{ "--slid": `clamp(0, ${share}, 1)` } as CSSProperties}>
      <Button {...props} />
      <span
        className="knob"
        aria-hidden="true"
        onPointerDown={grab}
        onPointerMove={(event) => setShare(shareAt(event))}
        onPointerUp={(event) => shareAt(event) >= FAR_ENOUGH && props.onPress()}
        onLostPointerCapture={letGo}
      >
        <Icon name="across" />
      </span>
    </div>
  );
}
