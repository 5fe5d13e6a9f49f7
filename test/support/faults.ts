/** Faults between a program and what it talks to, all on loopback. */
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP proxy to the host of a URL. It can hold all traffic, or swallow a connection from a given message on. */
export async function startProxy(target: string) {
  const url = new URL(target);
  const sockets = new Set<Socket>();
  let held: (() => void)[] | undefined;
  let cut: { pattern: RegExp; done(): void } | undefined;

  const server = createServer((client) => {
    const upstream = connect(Number(url.port), url.hostname);
    let isCut = false;
    const forward = (work: () => void) => (held ? held.push(work) : isCut || work());
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      sockets.add(from.setNoDelay());
      from.on("error", () => {}).on("close", () => forward(() => to.end()));
      from.on("data", (data) => {
        if (from === client && cut?.pattern.test(data.toString("latin1"))) {
          cut.done();
          [isCut, cut] = [true, undefined];
        }
        forward(() => to.write(data));
      });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const proxied = new URL(url);
  proxied.port = `${(server.address() as AddressInfo).port}`;
  return {
    url: proxied.href.replace(/\/$/, ""),
    freeze() {
      held = [];
    },
    thaw() {
      const waiting = held ?? [];
      held = undefined;
      for (const work of waiting) work();
    },
    /** Resolves when a client has sent this. Its connection stays open, and carries nothing more. */
    cutAt: (pattern: RegExp) =>
      new Promise<void>((done) => {
        cut = { pattern, done };
      }),
  };
}
