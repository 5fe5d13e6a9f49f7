/** What a server and the devices of a link agree on. The server stores named blobs that it cannot read. */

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
