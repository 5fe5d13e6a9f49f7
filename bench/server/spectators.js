// Spectators of one match or tournament, in a process of their own so that their reading delays no player that is being timed.
import { WebSocket } from "ws";

const [url, count] = process.argv.slice(2);
let joined = 0;
for (let index = 0; index < Number(count); index++) {
  const socket = new WebSocket(String(url), { skipUTF8Validation: true });
  socket.on("open", () => socket.send('{"type":"join","compact":true}'));
  socket.once("message", () => ++joined === Number(count) && console.log(url));
}
