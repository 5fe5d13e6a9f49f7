import { type ReactNode, useState } from "react";
import type { Frame } from "../../client/table.ts";
import { describeSeal } from "../../client/wording/match.ts";
import { at } from "../../core/lists.ts";
import { fingerprint, type SealedMove, sealedText, sealOf } from "../../core/seal.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";

function SealDetails({ sealed, name }: { readonly sealed: SealedMove; readonly name: string }): ReactNode {
  return (
    <>
      <p>Before you moved, {name} chose this, and showed you the start of its SHA-256.</p>
      <dl className="facts">
        <dt>Move</dt>
        <dd>{sealed.move}</dd>
        <dt>Sealed text</dt>
        <dd>
          <code>{sealedText(sealed)}</code>
        </dd>
        <dt>SHA-256</dt>
        <dd>
          <code>{sealOf(sealed)}</code>
        </dd>
      </dl>
      <p>
        Any other move would give another SHA-256, so this one was fixed in advance. You need not take this
        page's word for it: give the sealed text to any SHA-256 tool, and compare.
      </p>
    </>
  );
}

/** The fingerprints of the computer's hidden moves, and a button to check each revealed one. */
export function Seals({ frame }: { readonly frame: Frame }): ReactNode {
  const [shown, show] = useState<SealedMove>();
  const { closed = [], opened = [] } = frame.seals ?? {};
  if (closed.length + opened.length === 0) return null;
  return (
    <section className="card seals">
      <h2>Fair play</h2>
      {closed.map((seal) => (
        <p key={seal.seat}>
          <Icon name="seal" />
          <span>{describeSeal(frame, seal)}</span>
        </p>
      ))}
      {opened.map((sealed) => (
        <Button key={sealed.seat} icon="opened" onPress={() => show(sealed)}>
          Open seal <code>{fingerprint(sealed.sha256)}</code>
        </Button>
      ))}
      {shown && (
        <Dialog title={`Seal ${fingerprint(shown.sha256)}`} onClose={() => show(undefined)}>
          <SealDetails sealed={shown} name={at(frame.players, shown.seat).name} />
        </Dialog>
      )}
    </section>
  );
}
