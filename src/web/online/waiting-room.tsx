import type { ReactNode } from "react";
import { useMatch } from "../../client/hooks/use-match.ts";
import type { OnlineState } from "../../client/online/state.ts";
import type { Table } from "../../client/table.ts";
import { describeOnline, describeSeats } from "../../client/wording/online.ts";
import { describeTerms } from "../../client/wording/seats.ts";
import { Actions } from "../actions/actions.tsx";
import { device } from "../device/device.ts";
import { go, href } from "../routes.ts";
import { Button } from "../ui/button.tsx";
import { keyed } from "../ui/keyed.ts";
import { Page, Problem } from "../ui/page.tsx";
import { InviteLink } from "./invite-link.tsx";

interface WaitingRoomProps {
  readonly table: Table;
  /** For a spectator who wants an empty seat after all. */
  onSitDown(): void;
}

export function WaitingRoom({ table, onSitDown }: WaitingRoomProps): ReactNode {
  const { game } = table;
  const { frame, actions } = useMatch(device, table, { leave: () => go(href("")) });
  const { link, clockMs, connection, error = "" } = frame.online as OnlineState;
  if (connection === "closed") return error && <Problem message={error} />;
  return (
    <Page
      title="Waiting room"
      subtitle={describeTerms(game, { config: frame.config, clockMs })}
      game={game.id}
      className="lobby"
    >
      <InviteLink link={link}>Late-comers watch.</InviteLink>
      <section className="card stack">
        <h2>{describeOnline(frame)}</h2>
        <ul className="row seats">
          {keyed(describeSeats(frame)).map(([seat, text]) => (
            <li key={seat} className={frame.online?.presence[seat] ? "taken" : undefined}>
              {text}
            </li>
          ))}
        </ul>
        <div className="row">
          {frame.seat === null && (
            <Button className="primary" onPress={onSitDown}>
              Take a seat
            </Button>
          )}
          <Actions of={actions} />
        </div>
      </section>
    </Page>
  );
}
