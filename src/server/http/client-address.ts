/** Finds the client's address, which rate limits are counted by, from the headers of trusted proxies. */
import { isIP } from "node:net";
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest, FastifyServerOptions } from "fastify";
import { ok, type Result, refuse } from "../../core/result.ts";
import { quote } from "../../core/text.ts";

/** How many proxies stand in front of the server, or their addresses. */
export type TrustedProxies = number | readonly string[];

/** The names of ranges that Fastify knows. */
const RANGES = ["loopback", "linklocal", "uniquelocal"];
const WITH_PORT = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/;

/** Reads `--trust-proxy`. With no value, it means one proxy. */
export function parseTrustedProxies(flag: string | true): Result<TrustedProxies> {
  if (flag === true) return ok(1);
  if (/^\d{1,2}$/.test(flag)) return ok(Number(flag));
  const addresses = flag.split(",").map((each) => each.trim());
  const wrong = addresses.find((each) => !RANGES.includes(each) && !isIP(each.replace(/\/[\d.]+$/, "")));
  return wrong === undefined
    ? ok(addresses)
    : refuse("proxy", `--trust-proxy takes a number of proxies, or their IP addresses, not ${quote(wrong)}.`);
}

/** Only the nearest hops are believed: a client can write anything further up the list. */
export function trustSetting(proxies: TrustedProxies | true = 0): FastifyServerOptions["trustProxy"] {
  if (typeof proxies === "object") return [...proxies];
  return proxies === 0 ? false : (_, hop) => hop < Number(proxies);
}

/** Some proxies forward the client's port too, which differs for each of its connections. */
export function clientAddress({ ip }: FastifyRequest): string {
  const [, ipv6, ipv4] = WITH_PORT.exec(ip) ?? [];
  return normalizeIP(ipv6 ?? ipv4 ?? ip);
}
