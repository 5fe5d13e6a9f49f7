import type { ReactNode } from "react";
import type { Table } from "../../client/table.ts";
import { takeFocus } from "../ui/focus.ts";
import { SlideButton } from "../ui/slide-button.tsx";
import { useFitting } from "../ui/use-fitting.ts";

/** The heading takes the focus, so that no Enter from the last screen can reveal the next player's view. */
export function HandOver({ table, name }: { readonly table: Table; readonly name: string }): ReactNode {
  useFitting(".hand-over h2");
  return (
    <section className="card hand-over" aria-label="Hand-over">
      <h2 tabIndex={-1} ref={takeFocus}>
        Pass the device to {name}
      </h2>
      <p className="soft small">Slide when nobody else is looking.</p>
      <SlideButton shortcut="y" onPress={() => table.showView()}>
        <span>I am {name}</span>
      </SlideButton>
    </section>
  );
}
