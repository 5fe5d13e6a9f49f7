/** Listening, and the addresses at which a server can then be reached. */
import type { AddressInfo } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import type { FastifyInstance } from "fastify";
import { Refused } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import { isLoopback } from "../../node/loopback.ts";

export interface Addresses {
  readonly port: number;
  /** For this machine, with no slash at the end. */
  readonly url: string;
  /** For other machines, the likeliest first: none if it listens on loopback only. */
  readonly networkUrls: readonly string[];
}

const EVERY_INTERFACE = ["0.0.0.0", "::"];
/** The names that systems give to the adapters of VPNs, containers and virtual machines. */
const VIRTUAL_ADAPTER =
  /^(u?tun|tap|ppp|ipsec|wg|zt|feth|ham|gpd|cscotun|nordlynx|docker|podman|cni|flannel|lx[cd]|incus|br-|bridge\d|virbr|veth|vmnet|vboxnet|vnic)|vpn|virtual|vmware|tailscale|zerotier|wireguard|mullvad|warp/i;
/**
 * Windows may call any adapter "Ethernet 2", so virtual ones are also known by MAC address: all zeros,
 * VirtualBox, VMware and Cisco's VPN.
 */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0|00:05:9a)/;
/** Private ranges, from the one that home routers use most. */
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** The address that an adapter gives itself when it finds no network. */
const SELF_ASSIGNED = /^169\.254\./;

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
    return { port, url: urlOf(address), networkUrls: isLoopback(address) ? [] : [urlOf(address)] };
  }
  return { port, url: urlOf("127.0.0.1"), networkUrls: networkAddresses(networkInterfaces()).map(urlOf) };
}

/** This machine's IPv4 addresses: those of physical adapters first, and among them those of a home network. */
export function networkAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ name, ...each })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ name, mac, address }) => ({
      address,
      isUnlikely: VIRTUAL_ADAPTER.test(name) || VIRTUAL_MAC.test(mac) || SELF_ASSIGNED.test(address),
      range: [...HOME_RANGES, /./].findIndex((range) => range.test(address)),
    }))
    .sort((a, b) => Number(a.isUnlikely) - Number(b.isUnlikely) || a.range - b.range)
    .map(({ address }) => address);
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
