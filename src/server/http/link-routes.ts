/** The routes of linked devices. A link is known only by its token, so no address names it. */
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Refused, refuse, unwrap } from "../../core/result.ts";
import { BLOB_NAME, LINK_PATH, type LinkListing, MAX_BLOBS } from "../../protocol/device-link.ts";
import { parseChosenToken } from "../../protocol/requests.ts";
import type { LinkRow } from "../../store/sql/link-store.ts";
import { LIMITS, MIB, pastLimit } from "../limits.ts";
import { hashToken, shortHash } from "../secrets.ts";
import { clientAddress } from "./client-address.ts";
import { bearerToken, CREATED, NO_CONTENT, orUnavailable, type Services } from "./requests.ts";

const UNKNOWN_LINK = refuse("unknown", "This server has no such link. It is mistyped, or it has expired.");
const REVOKED_LINK = refuse("revoked", "This link has been replaced, and no longer works.");
const NO_TOKEN = refuse("invalid", 'The field "token" is missing.');
const UNKNOWN_BLOB = refuse("unknown", "The link has no blob of that name.");

/** A smaller blob counts as this large, which keeps a link to `MAX_BLOBS`. */
const LEAST_BYTES = LIMITS.linkBytes / MAX_BLOBS;
/** A link's expiry is put off only when this share of its time has passed, so that looking for news rarely writes. */
const RENEWAL_SHARE = 1 / 200;
/** Each route counts an address's requests by itself, so that syncing never uses up what play needs. */
const OWN_RATE_LIMIT = { config: { rateLimit: {} } };
const BLOB_PATH = `${LINK_PATH}/blobs/:name`;

interface WithName {
  Params: { name: string };
}

function nameOf({ params: { name } }: FastifyRequest<WithName>): string {
  if (BLOB_NAME.test(name)) return name;
  throw new Refused(
    refuse("invalid", "A blob's name must be 1 to 64 letters, digits, hyphens or underscores."),
  );
}

export function addLinkRoutes(app: FastifyInstance, services: Services): void {
  const { links, limitsAddresses } = services;
  const { limits } = services.rooms;
  const renewalMs = limits.linkKeptMs * RENEWAL_SHARE;
  const nextExpiry = (): number => Math.round(Date.now() + limits.linkKeptMs + renewalMs);

  async function findLink(token: string): Promise<LinkRow | undefined> {
    const link = await orUnavailable(links.find(hashToken(token)));
    if (link?.is_revoked) throw new Refused(REVOKED_LINK);
    return link;
  }

  async function linkOf(request: FastifyRequest): Promise<LinkRow> {
    return (await findLink(bearerToken(request))) ?? unwrap<LinkRow>(UNKNOWN_LINK);
  }

  /** Refuses more links or bytes than the opener's address, or the whole server, has room for. */
  async function checkRoom(opener: string, more: { links: number } | { bytes: number }): Promise<void> {
    const quotas = [
      { who: "This server", opener: undefined, links: limits.links, bytes: limits.linkBytesInAll },
      { who: "This address", opener, links: limits.linksPerAddress, bytes: limits.linkBytesPerAddress },
    ];
    for (const quota of limitsAddresses ? quotas : quotas.slice(0, 1)) {
      const used = await orUnavailable(links.usage(quota.opener));
      if ("links" in more && used.links + more.links > quota.links)
        throw new Refused(pastLimit("quota", quota.who, quota.links, "links"));
      if ("bytes" in more && used.bytes + more.bytes > quota.bytes)
        throw new Refused(pastLimit("quota", quota.who, quota.bytes / MIB, "MiB for linked devices"));
    }
  }

  // The token comes in the body, because this request's bearer is the server's password.
  app.post(LINK_PATH, { ...OWN_RATE_LIMIT, preHandler: services.requirePassword }, async (request, reply) => {
    const token = unwrap(parseChosenToken(request.body)) ?? unwrap<string>(NO_TOKEN);
    if (!(await findLink(token))) {
      const opener = shortHash(clientAddress(request));
      await checkRoom(opener, { links: 1 });
      await orUnavailable(links.open(hashToken(token), opener, nextExpiry()));
    }
    return reply.code(CREATED).send({ blobs: await orUnavailable(links.names(hashToken(token))) });
  });

  app.get(LINK_PATH, OWN_RATE_LIMIT, async (request): Promise<LinkListing> => {
    const { id, expires_at } = await linkOf(request);
    if (nextExpiry() - Number(expires_at) > renewalMs) await orUnavailable(links.renew(id, nextExpiry()));
    return { blobs: await orUnavailable(links.names(id)) };
  });

  app.delete(LINK_PATH, OWN_RATE_LIMIT, async (request, reply) => {
    await orUnavailable(links.revoke((await linkOf(request)).id));
    return reply.code(NO_CONTENT).send();
  });

  app.get<WithName>(BLOB_PATH, OWN_RATE_LIMIT, async (request, reply) => {
    const data = await orUnavailable(links.read((await linkOf(request)).id, nameOf(request)));
    return reply.type("application/octet-stream").send(data ?? unwrap(UNKNOWN_BLOB));
  });

  app.delete<WithName>(BLOB_PATH, OWN_RATE_LIMIT, async (request, reply) => {
    await orUnavailable(links.remove((await linkOf(request)).id, nameOf(request)));
    return reply.code(NO_CONTENT).send();
  });

  // Only this route takes a body that is not JSON.
  app.register(async (binary) => {
    binary.addContentTypeParser("application/octet-stream", { parseAs: "buffer" }, (_, body, done) =>
      done(null, body),
    );
    binary.put<WithName>(BLOB_PATH, OWN_RATE_LIMIT, async (request, reply) => {
      const [{ id, opener }, name, data] = [await linkOf(request), nameOf(request), request.body];
      if (!Buffer.isBuffer(data) || data.length === 0)
        throw new Refused(refuse("media", "Send bytes, with the content type application/octet-stream."));
      const bytes = Math.max(data.length, LEAST_BYTES);
      await checkRoom(opener, { bytes });
      const result = await orUnavailable(links.add({ link: id, name, bytes, data }, limits.linkBytes));
      if (result === "full")
        throw new Refused(pastLimit("quota", "This link", limits.linkBytes / MIB, "MiB"));
      if (!result) throw new Refused(UNKNOWN_LINK);
      return reply.code(NO_CONTENT).send();
    });
  });
}
