import type { ReactNode } from "react";
import type { Action } from "../../client/actions/action.ts";
import { at } from "../../core/lists.ts";
import { centreBlock } from "../../terminal/text.ts";
import { useKeys } from "../hooks.ts";
import { useActions } from "../parts/actions.tsx";
import { type Draw, Panel } from "../parts/canvas.tsx";
import { drawList, useChoice } from "../parts/list.ts";
import { Page } from "../parts/page.tsx";
import { faint } from "../theme.ts";

interface ListPageProps<Row> {
  readonly title: string;
  readonly heading: string;
  /** Missing while they load. */
  readonly rows: readonly Row[] | undefined;
  readonly whenEmpty: string;
  /** As for `useActions`. */
  readonly replacing?: string;
  drawRow(row: Row, width: number): string;
  statusOf?(row: Row): string;
  actionsOf(row: Row): readonly Action[];
}

/** A list, with the keys of the chosen row's actions. */
export function ListPage<Row>(props: ListPageProps<Row>): ReactNode {
  const { title, heading, rows, whenEmpty, replacing, drawRow, statusOf, actionsOf } = props;
  const { place, keys } = useChoice(rows?.length ?? 0);
  const chosen = rows?.[place];
  const actions = useActions(chosen ? actionsOf(chosen) : [], replacing);
  useKeys(chosen ? [...keys, ...actions.keys] : []);
  const draw: Draw = (room) =>
    chosen
      ? drawList(rows.length, place, room, (index, width) => drawRow(at(rows, index), width))
      : centreBlock(rows ? [whenEmpty] : [], room.width, room.height);
  return (
    <Page title={title} status={chosen && statusOf?.(chosen)}>
      <Panel title={heading} note={chosen && faint(`${place + 1} of ${rows.length}`)} draw={draw} />
      {actions.popup}
    </Page>
  );
}
