import type { ReactNode } from "react";
import type { Address } from "../../protocol/link.ts";
import { device } from "../device/device.ts";
import { Button } from "../ui/button.tsx";

interface CancelLinkProps {
  readonly address: Address;
  readonly describedBy?: string;
  onCancelled(): void;
}

/** The button with which a host withdraws a link that still waits for players. */
export function CancelLink({ address, describedBy, onCancelled }: CancelLinkProps): ReactNode {
  const cancel = async (): Promise<void> => {
    const { cancelInvitation } = await import("../../client/online/invitation.ts");
    const cancelled = await cancelInvitation(device, address);
    if (cancelled.ok) onCancelled();
    else device.warn(cancelled.message);
  };
  return (
    <Button aria-describedby={describedBy} onPress={cancel}>
      Cancel link
    </Button>
  );
}
