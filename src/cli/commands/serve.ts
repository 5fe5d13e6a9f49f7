import { once } from "node:events";
import { type ServerOptions, startServer } from "../../server/server.ts";
import { openBrowser } from "../../terminal/open-browser.ts";
import { print } from "../../terminal/output.ts";

interface ServeFlags extends ServerOptions {
  readonly open?: boolean;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const server = await startServer(flags);
  print([`Rushambo is at ${server.url}`, ...server.networkUrls.map((url) => `On your network: ${url}`)]);
  if (flags.open) openBrowser(server.url);
  await stopped;
  await server.close();
}
