// The least that a game server could do: pass each message, unread, to the other socket at the same path.
// It is JavaScript because it runs as a process of its own, outside the bundle.
import { createServer } from "node:http";
import { WebSocketServer } from "ws";

/** @type {Map<string | undefined, import("ws").WebSocket[]>} */
const rooms = new Map();

const server = createServer((_, response) => {
  const { user, system } = process.cpuUsage();
  response.end(`process_cpu_seconds_total ${(user + system) / 1e6}\n`);
});

new WebSocketServer({ server }).on("connection", (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on("error", () => {});
  socket.on("message", (data) => {
    for (const other of room) if (other !== socket) other.send(data, { binary: false });
  });
});

server.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}`);
});
