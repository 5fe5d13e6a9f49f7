/** Devices inside the test's own process, linked through a server. */
import { joinLink, openLink } from "../../src/client/link/linking.ts";
import { RemoteLink } from "../../src/client/link/remote-link.ts";
import { syncLink } from "../../src/client/link/sync.ts";
import { unwrap } from "../../src/core/result.ts";
import { testDevice } from "./device.ts";

export const sync = async (device) => unwrap(await syncLink(device));

/** Three devices in one link, which have not synced yet. */
export async function linkedDevices({ url }: { url: string }) {
  const [a, b, c] = [testDevice(), testDevice(), testDevice()];
  const link = unwrap(await openLink(a, url));
  for (const device of [b, c]) unwrap(await joinLink(device, { server: url, key: link.key }));
  return { a, b, c, link, remote: new RemoteLink(link) };
}
