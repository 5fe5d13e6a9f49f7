import type { ReactNode } from "react";
import { StoredSwitch, storedAs } from "../device/stored-switch.tsx";
import type { GameScreen } from "../games/game-screen.ts";
import { shortcutsAreOn } from "../ui/use-keys.ts";

const shortcuts = storedAs("shortcuts", shortcutsAreOn);

export function Keys({ keys }: Pick<GameScreen, "keys">): ReactNode {
  return (
    <section className="card keys">
      <h2>Keys</h2>
      <dl>
        {keys.map(([key, does]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <StoredSwitch setting={shortcuts}>Letter and number keys</StoredSwitch>
    </section>
  );
}
