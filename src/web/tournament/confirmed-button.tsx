import { type ComponentProps, type ReactNode, useState } from "react";
import type { Result } from "../../core/result.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { notifyIfRefused } from "../ui/notices.tsx";

interface ConfirmedButtonProps extends Omit<ComponentProps<typeof Button>, "onPress"> {
  readonly question: string;
  readonly warning: string;
  readonly yes: string;
  act(): Promise<Result>;
}

/** A button for a request that cannot be taken back. */
export function ConfirmedButton({ question, warning, yes, act, ...button }: ConfirmedButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} onPress={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={question}
          yes={yes}
          no="Cancel"
          onYes={() => notifyIfRefused(act())}
          onClose={() => setAsking(false)}
        >
          {warning}
        </Confirm>
      )}
    </>
  );
}
