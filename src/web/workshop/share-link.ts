import { formatShared, type Shared } from "../../client/workshop/sharing.ts";
import type { Game } from "../../core/game.ts";
import { SERVER } from "../online/server.ts";
import { href } from "../routes.ts";

/** A link that opens the workshop with this in it, by default on this site. */
export async function linkTo(game: Game, shared: Shared, server: string = SERVER): Promise<string> {
  const page = server === SERVER ? location.href.replace(/[?#].*/, "") : `${server}/`;
  return page + href("workshop", game.id, await formatShared(shared));
}
