import { expect, it } from "vitest";
import { networkAddresses } from "./listen.ts";

const adapter = (address, mac = "3c:22:fb:01:02:03") => [{ address, mac, family: "IPv4", internal: false }];

it.each([
  ["utun3", adapter("192.168.200.2")],
  ["docker0", adapter("172.17.0.1")],
  ["vEthernet (WSL)", adapter("192.168.80.1")],
  ["Ethernet 2", adapter("192.168.56.1", "0a:00:27:00:00:0b")],
  ["office", adapter("10.8.0.2", "00:00:00:00:00:00")],
  ["eth0", adapter("169.254.3.4")],
  ["eth1", adapter("203.0.113.9")],
])("puts the home network before %s, and keeps both", (name, other) => {
  const lo = [{ address: "127.0.0.1", family: "IPv4", internal: true }];
  const wireless = [{ address: "fe80::1", family: "IPv6", internal: false }, ...adapter("10.0.0.7")];
  expect(networkAddresses({ lo, [name]: other, "Wi-Fi": wireless })).toEqual(["10.0.0.7", other[0].address]);
});
