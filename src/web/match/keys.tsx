import type { ReactNode } from "react";
import { device } from "../device/device.ts";
import type { GameScreen } from "../games/game-screen.ts";
import { useSignal } from "../ui/signal.ts";
import { shortcutsAreOn } from "../ui/use-keys.ts";

const SETTING = "shortcuts";

device.store.read(SETTING).then(
  (stored) => shortcutsAreOn.set(stored !== false),
  () => {},
);

function allowShortcuts(areOn: boolean): void {
  shortcutsAreOn.set(areOn);
  void device.store.write(SETTING, areOn);
}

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
      <label className="check">
        <input
          type="checkbox"
          checked={useSignal(shortcutsAreOn)}
          onChange={({ target }) => allowShortcuts(target.checked)}
        />
        Letter and number keys
      </label>
    </section>
  );
}
