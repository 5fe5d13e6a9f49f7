/** Invite links, and the addresses of servers. */
import { ok, type Result, refuse } from "../core/result.ts";
import { quote } from "../core/text.ts";

/** Where a match is. `server` has no slash at its end, and may have a path. */
export interface Address {
  readonly server: string;
  readonly id: string;
}

/** Where a server listens so as to be reached from other machines. */
export const EVERY_ADDRESS = "0.0.0.0";

/** An invite link, or what a browser's address bar makes of one. */
const LINK = /^([^#?]*?)(?:\/(?:index\.html)?(?:\?[^#]*)?#)?\/m\/([\w-]+)\/?(?:[?#].*)?$/;

/** A server's address as typed, or a page's own `location.href`. */
export function parseServer(text: string): Result<string> {
  const address = text.includes("://") ? text.trim() : `http://${text.trim()}`;
  try {
    const { protocol, origin, pathname } = new URL(address);
    if (protocol === "http:" || protocol === "https:")
      return ok(origin + pathname.replace(/\/+(index\.html)?$/, ""));
  } catch {
    // What is no URL gets the same answer as a URL of the wrong kind.
  }
  return refuse("link", `${quote(text)} is not the address of a server, such as http://192.168.1.20:7654.`);
}

/** Without the brackets, quotes or full stop that come along when a link is copied from a message. */
export function unwrapped(text: string): string {
  return text.trim().replace(/^[<("']{1,3}|[>)"'.,!]{1,3}$/g, "");
}

export function parseLink(text: string): Result<Address> {
  const [, start = "", id] = LINK.exec(unwrapped(text)) ?? [];
  const server = parseServer(start);
  return id !== undefined && server.ok
    ? ok({ server: server.value, id })
    : refuse("link", `${quote(text)} is not an invite link, such as http://192.168.1.20:7654/m/<id>.`);
}

/** A tournament's link. With `token`, it is a private one, which moves a player or the organiser to another device. */
export interface TournamentLink extends Address {
  readonly token?: string;
  /** Whether `id` is only the tournament's code, which the server must look up. */
  readonly isCode?: boolean;
}

const TOURNAMENT_LINK =
  /^([^#?]*?)(?:\/(?:index\.html)?(?:\?[^#]*)?#)?\/([tc])\/([\w-]+)(?:\/key\/([\w-]+))?\/?(?:[?#].*)?$/;

export function parseTournamentLink(text: string): Result<TournamentLink> {
  const [, start = "", kind, id, token] = TOURNAMENT_LINK.exec(unwrapped(text)) ?? [];
  const server = parseServer(start);
  // The text is not repeated, as it may hold a key.
  return id !== undefined && server.ok
    ? ok({ server: server.value, id, token, isCode: kind === "c" || undefined })
    : refuse("link", "That is not a tournament's link, such as http://192.168.1.20:7654/t/<id>.");
}

/** A key goes after the `#`, which a browser never sends to a server or its proxy. */
export function formatTournamentLink({ server, id, token }: TournamentLink): string {
  return token === undefined ? `${server}/t/${id}` : `${server}/#/t/${id}/key/${token}`;
}

export function formatLink({ server, id }: Address): string {
  return `${server}/m/${id}`;
}

/** Whether no other machine can open a link. */
export function isOnlyLocal(link: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(link);
}
