import { type ReactNode, useState } from "react";
import type { Invitation } from "../../client/online/invitation.ts";
import { nameField } from "../../client/setup/form.ts";
import { lastName } from "../../client/setup/last-name.ts";
import { rememberName } from "../../client/setup/remembered-choices.ts";
import type { Choices } from "../../client/setup/setup.ts";
import type { Table } from "../../client/table.ts";
import { describeTerms } from "../../client/wording/seats.ts";
import type { Result } from "../../core/result.ts";
import { listOf } from "../../core/text.ts";
import { device } from "../device/device.ts";
import { gameScreenOf } from "../games/index.ts";
import { Fields } from "../screens/fields.tsx";
import { Button } from "../ui/button.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { useRequest } from "../ui/use-request.ts";
import { acceptInvitation, rejoin, watchUnlessSeated } from "./joining.ts";

interface InvitedProps {
  readonly invitation: Invitation;
  onSeated(table: Table): void;
}

function JoinForm({ invitation, name, onSeated }: InvitedProps & { readonly name: string }): ReactNode {
  const [choices, setChoices] = useState<Choices>({ names: [name] });
  const { refusal, send } = useRequest();
  const typed = choices.names?.[0]?.trim() || undefined;
  const hasSeat = invitation.seatTokens.length > 0;
  const enter = (join: () => Promise<Result<Table>>): Promise<void> => send(join, onSeated);
  const joinWithName = async (): Promise<Result<Table>> => {
    const table = await acceptInvitation(invitation, typed);
    if (table.ok) await rememberName(device, typed);
    return table;
  };
  const watch = (): Promise<Result<Table>> =>
    refusal ? watchUnlessSeated(invitation) : rejoin(invitation, null);
  return (
    <form
      className="box-label"
      onSubmit={(event) => {
        event.preventDefault();
        void enter(joinWithName);
      }}
    >
      {invitation.seatTokens.map(({ seat, name: holder }) => (
        <Button
          key={seat}
          className="primary"
          icon="undo"
          onPress={() => enter(() => rejoin(invitation, seat))}
        >
          Back to your seat as {holder}
        </Button>
      ))}
      {hasSeat && (
        <p className="help">This browser already has a seat. Take another only for a second player.</p>
      )}
      <Fields fields={[nameField(choices, 0)]} onChange={setChoices} />
      <div className="row">
        <button type="submit" className={hasSeat ? undefined : "primary"}>
          Take a seat
        </button>
        <Button onPress={() => enter(watch)}>Just watch</Button>
      </div>
      <p role="status" className="refusal">
        {refusal}
      </p>
    </form>
  );
}

/** The page that an invite link shows while a seat is free. */
export function Invited({ invitation, onSeated }: InvitedProps): ReactNode {
  const { game, info } = invitation;
  const { Cover } = gameScreenOf(game);
  const last = useLoad(() => lastName(device));
  const title = info.names.length === 0 ? "You are invited" : `Play with ${listOf(info.names)}`;
  return whenReady(last, (name) => (
    <Page title={title} subtitle={describeTerms(game, info)} game={game.id} className="lobby">
      <div className="card box">
        <Cover />
        <JoinForm
          invitation={invitation}
          name={invitation.seatTokens.length === 0 ? (name ?? "") : ""}
          onSeated={onSeated}
        />
      </div>
    </Page>
  ));
}
