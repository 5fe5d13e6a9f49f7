import { type ReactNode, useState } from "react";
import type { Lobby } from "../../client/tournament/lobby.ts";
import { CopyLink, QrCode } from "../online/invite-link.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

const WORDS = {
  player: { label: "Private link", power: "plays as you" },
  organiser: { label: "Organiser's link", power: "can run this tournament" },
};

/** The link that carries a key to another device. It is behind a button, since this screen may be seen. */
export function PrivateLink({
  lobby,
  holder,
}: {
  readonly lobby: Lobby;
  readonly holder: keyof typeof WORDS;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { label, power } = WORDS[holder];
  const link = lobby.privateLink(holder) ?? "";
  return (
    <>
      <Button icon="seal" onPress={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title="Move to another device" onClose={() => setOpen(false)}>
          <p>Keep this link to yourself. Whoever opens it {power}.</p>
          <QrCode text={link} />
          <CopyLink label={label} link={link} />
        </Dialog>
      )}
    </>
  );
}
