import type { Device } from "../../client/device.ts";
import { isReplaced, joinLink, openLink, replaceLink, wouldLeaveLink } from "../../client/link/linking.ts";
import { readLink, readStatus, type StoredLink, writeLink } from "../../client/link/stored-link.ts";
import { syncLink } from "../../client/link/sync.ts";
import {
  aboutLink,
  describeLastSync,
  describeSync,
  LEAVING_LINK,
  NOT_LINKED,
  REPLACED,
  SEATS_STAY_OPEN,
  UNLINKED,
  WHAT_SERVER_HOLDS,
} from "../../client/wording/link.ts";
import type { Games } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { formatDeviceLink, parseDeviceLink } from "../../protocol/device-link.ts";
import { parseLink, parseServer, parseTournamentLink } from "../../protocol/link.ts";
import { colour } from "../../terminal/colour.ts";
import { isTerminal, print, warn } from "../../terminal/output.ts";
import { drawQrCode } from "../../terminal/qr-code.ts";
import { confirm } from "../confirm.ts";
import { openLocalDevice } from "../device.ts";
import { accepted, WrongUsage } from "../usage.ts";

interface LinkFlags {
  readonly server?: string;
  readonly replace?: boolean;
  readonly unlink?: boolean;
  readonly passwordFile?: string;
  readonly ratings?: string;
}

async function requireLink(device: Device): Promise<StoredLink> {
  const own = await readLink(device);
  if (own) return own;
  throw new Error(
    `${NOT_LINKED} Make a link with \`rushambo link --server URL\`, or join one with \`rushambo link LINK\`.`,
  );
}

async function syncNow(device: Device): Promise<string> {
  const report = unwrap(await syncLink(device));
  if (report.warning) warn(report.warning);
  return describeSync(report);
}

/** Only the link goes to a pipe. */
function show(own: StoredLink): void {
  const text = formatDeviceLink(own);
  print([text, ...(isTerminal() ? drawQrCode(text, colour.isColorSupported) : [])]);
  warn([...aboutLink(text), WHAT_SERVER_HOLDS].join("\n"));
}

export async function link(games: Games, typed: string | undefined, flags: LinkFlags): Promise<void> {
  const device = openLocalDevice(games, flags);
  const server = flags.server === undefined ? undefined : accepted(parseServer(flags.server));
  if (typed !== undefined) {
    if (flags.replace || flags.unlink) throw new WrongUsage("--replace and --unlink take no link.");
    if (parseLink(typed).ok || parseTournamentLink(typed).ok)
      throw new WrongUsage("That is an invitation to play. Give it to `rushambo join`.");
    const other = accepted(parseDeviceLink(typed));
    if ((await wouldLeaveLink(device, other)) && !(await confirm(LEAVING_LINK)))
      throw new Error("This device stays in the link that it is in.");
    unwrap(await joinLink(device, { ...other, server: server ?? other.server, ratingFile: flags.ratings }));
    return print([`This device is linked. ${await syncNow(device)}`]);
  }
  if (server !== undefined) {
    const opened = unwrap(await openLink(device, server, flags.ratings));
    // The link is shown once it holds this device's data.
    return warn(await syncNow(device).finally(() => show(opened)));
  }
  const own = await requireLink(device);
  if (flags.unlink) return writeLink(device, null).then(() => print([UNLINKED]));
  if (flags.replace) {
    const replaced = unwrap(await replaceLink(device, own));
    await syncNow(device).finally(() => show(replaced));
    return warn(`${REPLACED} ${SEATS_STAY_OPEN}`);
  }
  if (await isReplaced(own))
    throw new Error("This device's link has been replaced. Join the new one with `rushambo link LINK`.");
  show(own);
  const status = await readStatus(device);
  warn([describeLastSync(status.syncedAt), status.problem].join(" ").trim());
}

export async function sync(games: Games, flags: LinkFlags): Promise<void> {
  const device = openLocalDevice(games, flags);
  await requireLink(device);
  print([await syncNow(device)]);
}
