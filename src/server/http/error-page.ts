/** An error as a page, for a person who has met it in a browser. */
import type { FastifyReply, FastifyRequest } from "fastify";

/** Java's old client puts `text/html` first in every request, but only browsers also name XHTML. */
const ACCEPTS_PAGE = /^text\/html$|application\/xhtml\+xml/i;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
const STYLE =
  "font: 1.125rem/1.5 system-ui, sans-serif; max-width: 30rem; margin: 15vh auto; padding: 0 1.5rem";

export function wantsPage({ headers }: FastifyRequest): boolean {
  return ACCEPTS_PAGE.test(headers.accept ?? "");
}

export function sendErrorPage(reply: FastifyReply, message: string): void {
  const text = message.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  // Relative, so that it holds behind a proxy that serves the app under a path.
  const home = `./${"../".repeat(Math.max(0, reply.request.url.replace(/\?.*/s, "").split("/").length - 2))}`;
  reply
    .type("text/html; charset=utf-8")
    .header("content-security-policy", POLICY)
    .send(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Rushambo</title>
<main style="${STYLE}">
<h1>That did not work</h1>
<p>${text}</p>
<p><a href="${home}">Go to the games</a></p>
</main>
</html>
`);
}
