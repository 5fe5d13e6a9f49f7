/** Listening, and the addresses at which a server can then be reached. */
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { FastifyInstance } from "fastify";
import { Refused } from "../../core/result.ts";
import { quote } from "../../core/text.ts";

export interface Addresses {
  readonly port: number;
  /** For this machine, with no slash at the end. */
  readonly url: string;
  /** For other machines: none if it listens on loopback only. */
  readonly networkUrls: readonly string[];
}

const EVERY_INTERFACE = ["0.0.0.0", "::"];
const LOOPBACK = /^(127\.|::1$)/;

export async function listen(app: FastifyInstance, host: string, port: number): Promise<Addresses> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, host, port);
  }
  return addressesOf(app.server.address() as AddressInfo);
}

function addressesOf({ address, port }: AddressInfo): Addresses {
  const urlOf = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (!EVERY_INTERFACE.includes(address)) {
    return { port, url: urlOf(address), networkUrls: LOOPBACK.test(address) ? [] : [urlOf(address)] };
  }
  const networkUrls = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((each) => urlOf(each.address));
  return { port, url: urlOf("127.0.0.1"), networkUrls };
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): Error {
  const another = "Choose another with --port, or a free one with --port 0.";
  switch (error.code) {
    case "EADDRINUSE":
      return new Refused({ code: "port", message: `Port ${port} is already in use. ${another}` });
    case "EACCES":
      return new Refused({ code: "port", message: `You may not listen on port ${port}. ${another}` });
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new Refused({ code: "host", message: `${quote(host)} is not an address of this machine.` });
    default:
      return error;
  }
}
