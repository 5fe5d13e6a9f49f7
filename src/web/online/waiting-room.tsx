import { type ReactNode, useMemo, useRef, useState } from "react";
import { encode } from "uqr";
import type { OnlineState } from "../../client/online/state.ts";
import type { Frame } from "../../client/table.ts";
import { describeOnline, describeSeats, describeTerms } from "../../client/wording/online.ts";
import type { Game } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { parseLink } from "../../protocol/link.ts";
import { go, href } from "../routes.ts";
import { Button } from "../ui/button.tsx";
import { keyed } from "../ui/keyed.ts";
import { Page, Problem } from "../ui/page.tsx";
import { CancelLink } from "./cancel-link.tsx";
import { SERVER } from "./server.ts";

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/;
/** The margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

function QrCode({ text }: { readonly text: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: QUIET_ZONE }), [text]);
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The invite link as a QR code">
      <path d={modules.join("")} />
    </svg>
  );
}

function InviteLink({ link }: { readonly link: string }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setReport("Copied.");
    } catch {
      // Plain HTTP has no Clipboard API, but can still copy a selection.
      box.current?.select();
      setReport(document.execCommand("copy") ? "Copied." : "The link is selected, ready to copy.");
    }
  };
  return (
    <>
      <label className="field">
        Invite link
        <input type="text" readOnly value={link} ref={box} onFocus={({ target }) => target.select()} />
      </label>
      <div className="row">
        <Button className="primary" icon="link" onPress={copy}>
          Copy link
        </Button>
        {"share" in navigator && (
          <Button onPress={() => navigator.share({ url: link }).catch(() => {})}>Share</Button>
        )}
        <p role="status">{report}</p>
      </div>
    </>
  );
}

interface WaitingRoomProps {
  readonly game: Game;
  readonly frame: Frame;
  /** For a spectator who wants an empty seat after all. */
  onSitDown(): void;
}

export function WaitingRoom({ game, frame, onSitDown }: WaitingRoomProps): ReactNode {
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
      <div className="card stack">
        <QrCode text={link} />
        <InviteLink link={link} />
        <p className="help">
          It opens in a browser, or in a terminal with <code>rushambo join</code>. Late-comers watch.
        </p>
        {LOOPBACK.test(link) && (
          <p className="help">
            Only this computer can open this link. For friends on your network, start the server with{" "}
            <code>rushambo serve --host 0.0.0.0</code>.
          </p>
        )}
      </div>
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
          {frame.seat === 0 && <CancelLink address={address} onCancelled={() => go(href(""))} />}
        </div>
      </section>
    </Page>
  );
}
