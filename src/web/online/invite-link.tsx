import { type ReactNode, useMemo, useRef } from "react";
import { encode } from "uqr";
import type { LinkView } from "../../client/actions/action.ts";
import { isOnlyLocal } from "../../protocol/link.ts";
import { CopyRow } from "../ui/copy-row.tsx";
import { Lines } from "../ui/lines.tsx";

/** The margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ text }: { readonly text: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: QUIET_ZONE }), [text]);
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={modules.join("")} />
    </svg>
  );
}

export function CopyLink({ label, link }: { readonly label: string; readonly link: string }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  return (
    <>
      <label className="field">
        {label}
        <input type="text" readOnly value={link} ref={box} onFocus={({ target }) => target.select()} />
      </label>
      <CopyRow label="Copy link" box={box} share={{ url: link }} />
    </>
  );
}

export function ShownLink({ title, link, about }: LinkView): ReactNode {
  return (
    <>
      <Lines lines={about} />
      <QrCode text={link} />
      <CopyLink label={title} link={link} />
    </>
  );
}

/** A link to hand out, in every form. `children` say what else it does. */
export function InviteLink({
  link,
  children,
}: {
  readonly link: string;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <div className="card invite">
      <QrCode text={link} />
      <div className="stack">
        <CopyLink label="Invite link" link={link} />
        <p className="help">
          It opens in a browser, or in a terminal with <code>rushambo join</code>. {children}
        </p>
        {isOnlyLocal(link) && (
          <p className="help">
            Only this computer can open this link. For friends on your network, start the server with{" "}
            <code>rushambo serve --host 0.0.0.0</code>.
          </p>
        )}
      </div>{" "}
    </div>
  );
}
