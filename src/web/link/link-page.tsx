import "../online/online.css";
import { type ReactNode, useRef, useState } from "react";
import type { Action, LinkView } from "../../client/actions/action.ts";
import { joinLink, openLink, replaceLink } from "../../client/link/linking.ts";
import {
  readLink,
  readStatus,
  type StoredLink,
  type SyncStatus,
  writeLink,
} from "../../client/link/stored-link.ts";
import {
  aboutLink,
  describeLastSync,
  describeSync,
  LEAVING_LINK,
  REPLACED,
  SEATS_STAY_OPEN,
  UNLINKED,
  WHAT_SERVER_HOLDS,
} from "../../client/wording/link.ts";
import { done, type Result } from "../../core/result.ts";
import { formatDeviceLink, parseDeviceLink } from "../../protocol/device-link.ts";
import { Actions } from "../actions/actions.tsx";
import { ViewDialog } from "../actions/views.tsx";
import { autoSync, device } from "../device/device.ts";
import { detectServer, SERVER } from "../online/server.ts";
import { Button } from "../ui/button.tsx";
import { notifyIfRefused } from "../ui/notices.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { useSignal } from "../ui/signal.ts";
import { useLoad } from "../ui/use-load.ts";
import { forgetOpenedKey, useOpenedKey } from "./opened-key.ts";
import { lastSync } from "./syncing.ts";
import { useStored } from "./use-stored.ts";

/** Makes a change to the link, and syncs. `showsLink` and `news` say what the page does afterwards. */
type Change = (
  change: () => Promise<Result<unknown>>,
  after?: { readonly showsLink?: boolean; readonly news?: string },
) => Promise<Result>;

/** The key is tried at this page's server, whatever address the link has, since a server may have moved. */
async function join(text: string): Promise<Result<unknown>> {
  const link = parseDeviceLink(text);
  const joined = link.ok ? await joinLink(device, { server: SERVER, key: link.value.key }) : link;
  if (joined.ok) forgetOpenedKey();
  return joined;
}

/** Only the page can ask for the password that it takes to open a lost link again. */
async function reopenIfLost(): Promise<Result<unknown>> {
  const synced = lastSync.get();
  return synced?.ok === false && synced.code === "password" ? openLink(device, SERVER) : done;
}

function Question({
  text,
  isLinked,
  change,
}: {
  readonly text: string;
  readonly isLinked: boolean;
  readonly change: Change;
}): ReactNode {
  const parsed = parseDeviceLink(text);
  if (!parsed.ok)
    return (
      <div className="card stack">
        <p className="refusal">{parsed.message} Copy it again on your other device.</p>
        <div className="row">
          <Button onPress={forgetOpenedKey}>Close</Button>
        </div>
      </div>
    );
  return (
    <div className="card stack">
      <h2>Link this browser?</h2>
      <p>
        Everything here is joined with what the link holds: matches, scores, settings and online seats. Say
        yes only if you made this link on a device of your own.
      </p>
      {isLinked && <p>{LEAVING_LINK}</p>}
      <div className="row">
        <Button className="primary" icon="link" onPress={() => notifyIfRefused(change(() => join(text)))}>
          Yes, link it
        </Button>
        <Button onPress={forgetOpenedKey}>No</Button>
      </div>
    </div>
  );
}

function JoinForm({ change }: { readonly change: Change }): ReactNode {
  const [text, setText] = useState("");
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        void notifyIfRefused(change(() => join(text)));
      }}
    >
      <label className="field">
        The link of another device of yours
        <input type="text" autoComplete="off" required onChange={({ target }) => setText(target.value)} />
      </label>
      <p className="help">A link that you saved works here even if the server's address has changed.</p>
      <div className="row">
        <button type="submit">Join</button>
      </div>
    </form>
  );
}

function Unlinked({ change }: { readonly change: Change }): ReactNode {
  const hasServer = useLoad(detectServer);
  if (hasServer?.ok && !hasServer.value)
    return <p className="card empty">Linking needs a Rushambo server, and none answers here.</p>;
  const open = () => notifyIfRefused(change(() => openLink(device, SERVER), { showsLink: true }));
  return (
    <>
      <div className="card stack">
        <p>Start a match on the laptop, and finish it on the phone. You get a private link to open there.</p>
        <div className="row">
          <Button className="primary" icon="link" onPress={open}>
            Link a device
          </Button>
        </div>
      </div>
      <JoinForm change={change} />
    </>
  );
}

function viewOf(link: StoredLink): LinkView {
  const text = formatDeviceLink(link);
  return {
    page: "link",
    heading: "Link a device",
    title: "Private link",
    link: text,
    about: aboutLink(text),
    isPrivate: true,
  };
}

function actionsOf(link: StoredLink, change: Change): Action[] {
  const unlink = (): Promise<Result> => writeLink(device, null).then(() => done);
  return [
    { id: "link", label: "Link a device", keys: ["l"], icon: "link", look: "primary", opens: viewOf(link) },
    { id: "sync", label: "Sync now", keys: ["s"], icon: "again", run: () => change(reopenIfLost) },
    {
      id: "replace",
      label: "Replace the link",
      keys: ["r"],
      icon: "seal",
      confirm: {
        question: "Replace the link?",
        warning: `Do this if you have lost a device, or somebody has seen the link. The old one stops working, and each of your other devices must open the new one. ${SEATS_STAY_OPEN}`,
        yes: "Yes, replace it",
      },
      run: () => change(() => replaceLink(device, link), { showsLink: true, news: REPLACED }),
    },
    {
      id: "unlink",
      label: "Unlink",
      keys: ["u"],
      icon: "close",
      confirm: {
        question: "Unlink this browser?",
        warning: "It keeps all its data, and stops syncing. Your other devices stay linked.",
        yes: "Yes, unlink it",
      },
      run: () => change(unlink, { news: UNLINKED }),
    },
  ];
}

interface LinkedProps {
  readonly link: StoredLink;
  readonly status: SyncStatus;
  readonly isBusy: boolean;
  readonly change: Change;
}

function Linked({ link, status, isBusy, change }: LinkedProps): ReactNode {
  const synced = useSignal(lastSync);
  const problem = synced?.ok === false ? synced.message : status.problem;
  const summary = `${synced?.ok ? describeSync(synced.value) : ""} ${describeLastSync(status.syncedAt)}`;
  const actions = actionsOf(link, change);
  if (synced?.ok === false && synced.code === "revoked" && !isBusy)
    return (
      <>
        <div className="card stack">
          <h2>This browser has stopped syncing</h2>
          <p className="refusal">{problem}</p>
          <div className="row">
            <Actions of={actions.filter(({ id }) => id === "unlink")} />
          </div>
        </div>
        <JoinForm change={change} />
      </>
    );
  return (
    <div className="card stack">
      <h2>This browser is linked</h2>
      <div role="status">
        <p>{isBusy ? "Syncing…" : summary}</p>
        {problem && !isBusy && <p className="refusal">{problem}</p>}
      </div>
      <div className="row">
        <Actions of={actions} />
      </div>
    </div>
  );
}

export function LinkPage(): ReactNode {
  const [changes, setChanges] = useState(0);
  const isChanging = useRef(false);
  /** How many syncs that this page asked for are under way. */
  const [syncs, setSyncs] = useState(0);
  /** It is kept apart from `loaded`, which holds a replaced link until it has reloaded. */
  const [shownLink, setShownLink] = useState<StoredLink>();
  const [news, setNews] = useState<string>();
  const opened = useOpenedKey();
  const loaded = useStored(
    async () => ({ link: await readLink(device), status: await readStatus(device) }),
    changes,
  );

  const change: Change = async (make, after = {}) => {
    // A second press must not make a second link.
    if (isChanging.current) return done;
    isChanging.current = true;
    const made = await make().finally(() => {
      isChanging.current = false;
    });
    if (!made.ok) return made;
    setShownLink(after.showsLink ? await readLink(device) : undefined);
    setChanges(changes + 1);
    setNews(after.news);
    setSyncs((count) => count + 1);
    await autoSync.now();
    setSyncs((count) => count - 1);
    return done;
  };

  return whenReady(loaded, ({ link, status }) => {
    const key = opened === link?.key ? undefined : opened;
    const usual = link ? (
      <Linked {...{ link, status, change }} isBusy={syncs > 0} />
    ) : (
      <Unlinked change={change} />
    );
    return (
      <Page
        title="Linked devices"
        subtitle="Your matches, scores, settings and seats follow you."
        className="lobby"
      >
        <div role="status" className="reports">
          {news && <p>{news}</p>}
        </div>
        {key === undefined ? (
          usual
        ) : (
          <Question
            text={formatDeviceLink({ server: SERVER, key })}
            isLinked={link !== undefined}
            change={change}
          />
        )}
        <p className="help">{WHAT_SERVER_HOLDS}</p>
        {shownLink && <ViewDialog view={viewOf(shownLink)} onClose={() => setShownLink(undefined)} />}
      </Page>
    );
  });
}
