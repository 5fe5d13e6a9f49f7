/** Keeps a server to its owner's friends. A route opts in with `{ preHandler: services.requirePassword }`. */
import { unescape as percentDecode } from "node:querystring";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Refused, refuse } from "../../core/result.ts";
import { pastLimit, WRONG_PASSWORDS } from "../limits.ts";
import { isSameToken } from "../secrets.ts";
import { findBearerToken } from "./requests.ts";

const MINUTE_MS = 60_000;
const MISSING = refuse("password", "This server needs its password for that. Ask its owner.");
const WRONG = refuse("password", "That is not this server's password.");
const { max, minutes } = WRONG_PASSWORDS;
const TOO_MANY = pastLimit("rate", "This address", max, `wrong passwords in ${minutes} minutes`);

/** Without a password, the guard lets everybody through. */
export function passwordGuard(
  app: FastifyInstance,
  { password, rateLimit }: { readonly password?: string; readonly rateLimit: number },
): (request: FastifyRequest) => Promise<void> {
  if (password === undefined) return async () => {};
  const count = rateLimit > 0 ? app.createRateLimit({ max, timeWindow: minutes * MINUTE_MS }) : undefined;
  return async (request) => {
    const guess = findBearerToken(request);
    if (guess === undefined) throw new Refused(MISSING);
    // Past the limit even the right password is refused, or guessing could go on.
    const guesses = await count?.(request);
    if (guesses && !guesses.isAllowed && guesses.isExceeded) throw new Refused(TOO_MANY);
    if (!isSameToken(percentDecode(guess), password)) throw new Refused(WRONG);
    await count?.(request, { refund: true });
  };
}
