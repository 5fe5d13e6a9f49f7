/**
 * Replays a scene of a transcript against a server. What the server says must hold all that the transcript
 * has, and may hold more: fields, and messages, events or lines of new types.
 *
 * `<id 1>` and `<token 1>` stand for whatever comes in their place first, and for the same from then on.
 * `<number>`, `<text>` and `<text or null>` stand for any such value, and `{"<each>":…}` for a list of them.
 */
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { type Client, type Json, openSocket, openSocketAt, type Reachable } from "./sockets.ts";

const NAMED = /<(?:server|(?:id|token) \d+)>/g;
const ANY = /^<((?:number|text)(?: or null)?)>$/;
const WAYS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

/** What `look` finds, once it finds anything. */
async function waitFor(look: () => Json) {
  await expect.poll(look, { interval: 1 }).toBeDefined();
  return look();
}

function parseBody(text: string, type: string, expected: Json) {
  if (type === "application/json") return JSON.parse(text);
  if (type === "application/x-ndjson")
    return text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  // Of other text, such as metrics, a transcript may list some lines.
  return Array.isArray(expected) ? expected.filter((line) => text.split("\n").includes(line)) : text;
}

export class Replay {
  readonly #server: Reachable;
  readonly #knownTypes: ReadonlySet<string>;
  readonly #values = new Map<string, string>();
  readonly #clients = new Map<string, Client>();
  /** How many of each client's messages have been passed. */
  readonly #read = new Map<string, number>();

  constructor(server: Reachable, knownTypes: ReadonlySet<string>) {
    this.#server = server;
    this.#knownTypes = knownTypes;
    this.#values.set("<server>", server.url);
  }

  /** False if chance dealt otherwise than in the transcript, so that the scene must be played again. */
  async play(steps: readonly Json[]): Promise<boolean> {
    for (const step of steps) {
      const client = this.#clients.get(step.who);
      if (step.request) await this.#request(step);
      else if (step.opens)
        this.#clients.set(step.who, await openSocket(this.#server, this.#fill(step.opens)));
      else if (step.opensAt)
        this.#clients.set(step.who, await openSocketAt(this.#server, this.#fill(step.opensAt)));
      else if (step.sends) client.send(this.#fill(step.sends));
      else if (step.hears) await this.#hear(step.who, step.hears);
      else if (step.closes) client.socket.close();
      else if (step.isClosedWith) expect(await client.closed).toBe(step.isClosedWith);
      else if (step.watchesRoundOf) await this.#walkOutRound(client, step.watchesRoundOf);
      else if (!(await this.#isDealt(client, step.isDealt))) return false;
    }
    return true;
  }

  async #request({ request, body, headers = {}, paddedTo = 0, ...expected }: Json) {
    const [method, path] = this.#fill(request).split(" ");
    const response = await fetch(this.#server.url + path, {
      method,
      headers: { "content-type": "application/json", ...this.#fill(headers) },
      body: (typeof body === "object" ? JSON.stringify(this.#fill(body)) : body)?.padEnd(paddedTo),
    });
    const [type] = (response.headers.get("content-type") ?? "").split(";");
    const answer = parseBody(await response.text(), type, expected.answer);
    const actual = { status: response.status, type, answer };
    expect(this.#reduce(actual, expected, this.#values), request).toEqual(expected);
  }

  /** Messages must come in order, with any others between them. Presence has an order of its own. */
  async #hear(who: string, expected: Json) {
    const { heard } = this.#clients.get(who);
    const lane = expected.type === "presence" ? `${who}'s presence` : who;
    const from = this.#read.get(lane) ?? 0;
    const candidates = () =>
      heard.slice(from).map((each) => this.#reduce(each, expected, new Map(this.#values)));
    await expect.poll(candidates, { interval: 1, message: who }).toContainEqual(expected);
    const index = from + candidates().findIndex((each) => isDeepStrictEqual(each, expected));
    this.#reduce(heard[index], expected, this.#values);
    this.#read.set(lane, index + 1);
  }

  async #isDealt({ heard }: Client, expected: Json) {
    const dealt = await waitFor(() =>
      heard.flatMap(({ events = [] }) => events).find(({ type }) => type === expected.type),
    );
    return isDeepStrictEqual(this.#reduce(dealt, expected, this.#values), expected);
  }

  /** In Golden Rush, each seat takes any step that it can until the round ends. */
  async #walkOutRound({ heard }: Client, seats: readonly string[]) {
    const { size } = heard.find(({ type }) => type === "start").config;
    for (let last = -1; ; ) {
      const { step, toMove, view, events } = await waitFor(() =>
        heard.findLast(({ type, step }) => type === "update" && step > last),
      );
      if (events.some(({ type }) => type === "roundEnd")) return;
      const [seat] = toMove;
      const [move] = Object.entries(WAYS).find(([, [dx, dy]]) => {
        const [x, y] = [view.players[seat].x + dx, view.players[seat].y + dy];
        const isTaken = view.players.some((player) => player.x === x && player.y === y);
        return Math.min(x, y) >= 0 && Math.max(x, y) < size && !isTaken;
      });
      this.#clients.get(seats[seat]).send({ type: "move", step, move });
      last = step;
    }
  }

  #fill(value: Json, values = this.#values) {
    return JSON.parse(JSON.stringify(value).replace(NAMED, (name) => values.get(name) ?? name));
  }

  /** What came, less what the transcript does not know, and with a placeholder wherever one fits. */
  #reduce(actual: Json, expected: Json, values: Map<string, string>): Json {
    if (typeof expected === "string") {
      const kind = actual === null ? "null" : typeof actual === "string" ? "text" : typeof actual;
      if (ANY.exec(expected)?.[1].split(" or ").includes(kind)) return expected;
      if (kind === "text" && expected.match(NAMED)?.[0] === expected && !values.has(expected))
        values.set(expected, actual);
      return actual === this.#fill(expected, values) ? expected : actual;
    }
    if (!(actual instanceof Object && expected instanceof Object)) return actual;
    if (!Array.isArray(actual)) {
      const fields = Object.entries(expected).map(([key, field]) => [
        key,
        this.#reduce(actual[key], field, values),
      ]);
      return Array.isArray(expected) ? actual : Object.fromEntries(fields);
    }
    const known = actual.filter((item) => item?.type === undefined || this.#knownTypes.has(item.type));
    const each = expected["<each>"];
    const items = known.map((item, index) => this.#reduce(item, each ?? expected[index], values));
    return each && items.every((item) => isDeepStrictEqual(item, each)) ? expected : items;
  }
}
