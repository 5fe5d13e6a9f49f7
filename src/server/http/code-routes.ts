/** The routes that lead from a tournament's code to the tournament. */
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Refused, refuse } from "../../core/result.ts";
import { pastLimit, WRONG_CODES } from "../limits.ts";
import { CODE_LENGTH, idStartFor } from "../tournaments/codes.ts";
import { clientAddress } from "./client-address.ts";
import { orUnavailable, type Services } from "./requests.ts";

interface WithCode {
  Params: { code: string };
}

const MINUTE_MS = 60_000;
const { max, minutes } = WRONG_CODES;
const { message } = pastLimit("rate", "This address", max, `wrong codes in ${minutes} minutes`);
const TOO_MANY = refuse(
  "rate",
  `${message} Scan the tournament's QR code, or open its link: those still work.`,
);
const UNKNOWN_CODE = refuse("unknown", `No tournament has that code. A code is ${CODE_LENGTH} letters.`);

export function addCodeRoutes(app: FastifyInstance, { tournaments, limitsAddresses }: Services): void {
  const count = limitsAddresses
    ? app.createRateLimit({ max, timeWindow: minutes * MINUTE_MS, keyGenerator: clientAddress })
    : undefined;

  /** It counts after the query, so that a room's right codes do not add up to the limit while they wait for it. */
  async function findId(request: FastifyRequest<WithCode>): Promise<string> {
    const start = idStartFor(request.params.code);
    const id = start && (await orUnavailable(tournaments.findId(start)));
    // Past the limit even a right code is refused, or guessing could go on. Links still work.
    const guesses = await count?.(request);
    if (guesses && !guesses.isAllowed && guesses.isExceeded) throw new Refused(TOO_MANY);
    if (!id) throw new Refused(UNKNOWN_CODE);
    await count?.(request, { refund: true });
    return id;
  }

  app.get<WithCode>("/api/codes/:code", async (request) => ({ id: await findId(request) }));
  // Relative, so that it holds behind a proxy that serves the app under a path.
  app.get<WithCode>("/c/:code", async (request, reply) => reply.redirect(`../t/${await findId(request)}`));
}
