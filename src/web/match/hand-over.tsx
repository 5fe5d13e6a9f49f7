import type { ReactNode } from "react";
import type { Table } from "../../client/table.ts";
import { shorten } from "../../core/text.ts";
import { Button } from "../ui/button.tsx";
import { takeFocus } from "../ui/focus.ts";

/** The button has the whole name. */
const NAME_LENGTH = 24;

/** The button does not take the focus, so that an extra Enter cannot reveal the next player's view. */
export function HandOver({ table, name }: { readonly table: Table; readonly name: string }): ReactNode {
  return (
    <section className="card hand-over" aria-label="Hand-over">
      <h2 tabIndex={-1} ref={takeFocus}>
        Pass the device to {shorten(name, NAME_LENGTH)}
      </h2>
      <p className="soft small">Everyone else, look away.</p>
      <Button className="primary" icon="opened" shortcut="y" onPress={() => table.showView()}>
        <span className="name">I am {name}</span>
      </Button>
    </section>
  );
}
