/** Every failure of a request is answered as `{"error":{"code","message"}}`, or as a page for a browser. */

import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";
import { MAX_LINE_BYTES } from "../../core/limits.ts";
import type { RefusalCode } from "../../core/refusal-codes.ts";
import { messageOf, type Refusal, Refused, refuse } from "../../core/result.ts";
import { codeOf } from "../../node/files.ts";
import { sendErrorPage, wantsPage } from "./error-page.ts";

/** Any other refusal is the request's own fault. */
const STATUSES: Readonly<Partial<Record<RefusalCode, number>>> = {
  unauthorized: 401,
  password: 401,
  forbidden: 403,
  unknown: 404,
  full: 409,
  unfinished: 409,
  waiting: 409,
  started: 409,
  ended: 409,
  taken: 409,
  removed: 409,
  revoked: 410,
  size: 413,
  quota: 413,
  media: 415,
  upgrade: 426,
  rate: 429,
  internal: 500,
  unavailable: 503,
  capacity: 503,
};
const BAD_REQUEST = 400;

export const NOT_FOUND = refuse("unknown", "There is nothing at this address.");
const MALFORMED = refuse("invalid", "The request is malformed.");
const NOT_JSON = refuse("invalid", "The body is not valid JSON.");

/** By the codes of Fastify's own errors. */
const EXPLANATIONS: Readonly<Record<string, Refusal>> = {
  FST_ERR_CTP_BODY_TOO_LARGE: refuse(
    "size",
    `The request is larger than the limit of ${MAX_LINE_BYTES / 1024} KiB.`,
  ),
  FST_ERR_CTP_INVALID_MEDIA_TYPE: refuse("media", "Send JSON, with the content type application/json."),
  FST_ERR_CTP_INVALID_JSON_BODY: NOT_JSON,
  FST_ERR_CTP_EMPTY_JSON_BODY: NOT_JSON,
};

export function sendRefusal(reply: FastifyReply, { code, message }: Pick<Refusal, "code" | "message">): void {
  reply.code(STATUSES[code] ?? BAD_REQUEST);
  if (wantsPage(reply.request)) sendErrorPage(reply, message);
  else reply.type("application/json").send({ error: { code, message } });
}

export function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const known = error instanceof Refused ? error : EXPLANATIONS[codeOf(error) ?? ""];
  const { statusCode = 500 } = error as { statusCode?: number };
  if (known) sendRefusal(reply, known);
  else if (statusCode < 500) sendRefusal(reply, statusCode === BAD_REQUEST ? MALFORMED : NOT_FOUND);
  else {
    request.log.error({ route: request.routeOptions.url, trouble: messageOf(error) }, "a request failed");
    sendRefusal(reply, refuse("internal", "The server failed to answer this request."));
  }
}

/** For what is not HTTP at all, or never finishes its headers. */
export function answerClientError(error: Error, socket: Duplex): void {
  const isHuge = codeOf(error) === "HPE_HEADER_OVERFLOW";
  const { code, message } = isHuge
    ? refuse("size", "The headers are larger than the limit of 16 KiB.")
    : MALFORMED;
  const [status, body] = [isHuge ? 431 : BAD_REQUEST, JSON.stringify({ error: { code, message } })];
  const headers = `content-type: application/json\r\ncontent-length: ${body.length}\r\nconnection: close`;
  if (socket.writable)
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`);
  socket.destroy();
}
