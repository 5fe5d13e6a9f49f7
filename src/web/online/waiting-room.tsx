import type { ReactNode } from "react";
import type { OnlineState } from "../../client/online/state.ts";
import type { Frame, Table } from "../../client/table.ts";
import { describeOnline, describeSeats, describeTerms } from "../../client/wording/online.ts";
import { unwrap } from "../../core/result.ts";
import { parseLink } from "../../protocol/link.ts";
import { go, href } from "../routes.ts";
import { Button } from "../ui/button.tsx";
import { keyed } from "../ui/keyed.ts";
import { Page, Problem } from "../ui/page.tsx";
import { AddComputer } from "./add-computer.tsx";
import { CancelLink } from "./cancel-link.tsx";
import { InviteLink } from "./invite-link.tsx";
import { SERVER } from "./server.ts";

interface WaitingRoomProps {
  readonly table: Table;
  readonly frame: Frame;
  /** For a spectator who wants an empty seat after all. */
  onSitDown(): void;
}

export function WaitingRoom({ table, frame, onSitDown }: WaitingRoomProps): ReactNode {
  const { game } = table;
  const { link, clockMs, connection, error = "" } = frame.online as OnlineState;
  if (connection === "closed") return error && <Problem message={error} />;
  const address = { server: SERVER, id: unwrap(parseLink(link)).id };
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
        {frame.seat === 0 && <AddComputer game={game} add={(level) => table.addComputer?.(level)} />}
        <div className="row">
          {frame.seat === null && (
            <Button className="primary" onPress={onSitDown}>
              Take a seat
            </Button>
          )}
          {frame.seat === 0 && <CancelLink address={address} onCancelled={() => go(href(""))} />}
        </div>
      </section>
    </Page>
  );
}
