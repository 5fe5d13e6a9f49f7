import { once } from "node:events";
import { join } from "node:path";
import type { Games } from "../../core/game.ts";
import { dataFolder } from "../../node/data-folder.ts";
import { parseServer } from "../../protocol/link.ts";
import { parseLocation } from "../../server/database.ts";
import { parseTrustedProxies } from "../../server/http/client-address.ts";
import { type ServerOptions, startServer } from "../../server/server.ts";
import { openBrowser } from "../../terminal/open-browser.ts";
import { print } from "../../terminal/output.ts";
import { readPasswordFile } from "../password.ts";
import { accepted } from "../usage.ts";

interface ServeFlags extends Omit<ServerOptions, "games" | "database" | "trustProxy" | "password"> {
  readonly database?: string;
  readonly trustProxy?: string | true;
  readonly passwordFile?: string;
  readonly open?: boolean;
}

export async function serve(games: Games, flags: ServeFlags): Promise<void> {
  const database = accepted(parseLocation(flags.database ?? join(dataFolder(), "server.db")));
  const publicUrl = flags.publicUrl === undefined ? undefined : accepted(parseServer(flags.publicUrl));
  const trustProxy =
    flags.trustProxy === undefined ? undefined : accepted(parseTrustedProxies(flags.trustProxy));
  const password = flags.passwordFile === undefined ? undefined : readPasswordFile(flags.passwordFile);
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const server = await startServer({ ...flags, games, database, publicUrl, trustProxy, password });
  print([`Rushambo is at ${server.url}`, ...server.networkUrls.map((url) => `On your network: ${url}`)]);
  if (flags.open) openBrowser(server.url);
  await stopped;
  await server.close();
}
