/** What a server and the devices of a link agree on. The server stores named blobs that it cannot read. */
import { secureHex } from "../core/random.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { parseServer, unwrapped } from "./link.ts";

export const LINK_PATH = "/api/link";

/** How long a server keeps a link that no device uses. */
export const LINK_KEPT_DAYS = 180;

export const BLOB_NAME = /^[\w-]{1,64}$/;

/** The most blobs in one link. */
export const MAX_BLOBS = 8_192;

export interface LinkListing {
  /** Their names. */
  readonly blobs: readonly string[];
}

/** What joins a person's devices. The key never goes to the server. */
export interface DeviceLink {
  readonly server: string;
  readonly key: string;
}

const DEVICE_KEY_BYTES = 16;
const DEVICE_LINK = /^([^#]*)#\/link\/key\/([0-9a-f]{32})\/?$/;

export function newDeviceLink(server: string): DeviceLink {
  return { server, key: secureHex(DEVICE_KEY_BYTES) };
}

export function parseDeviceLink(text: string): Result<DeviceLink> {
  const [, start = "", key] = DEVICE_LINK.exec(unwrapped(text)) ?? [];
  const server = parseServer(start);
  // The text is not repeated, as it may hold most of a key.
  return key !== undefined && server.ok
    ? ok({ server: server.value, key })
    : refuse(
        "link",
        "That is not the whole of a device's link, such as http://192.168.1.20:7654/#/link/key/<key>.",
      );
}

export function formatDeviceLink({ server, key }: DeviceLink): string {
  return `${server}/#/link/key/${key}`;
}
