import Fastify from "fastify";
import { type Addresses, listen } from "./listen.ts";
import { addSecurityHeaders, serveWebApp } from "./web-app.ts";

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
}

export interface Server extends Addresses {
  close(): Promise<void>;
}

export async function startServer({ host, port }: ServerOptions): Promise<Server> {
  const app = Fastify();
  await addSecurityHeaders(app);
  await app.register(serveWebApp);
  return { ...(await listen(app, host, port)), close: () => app.close() };
}
