import { expect, it } from "vitest";
import { unwrap } from "../core/result.ts";
import * as library from "./index.ts";

const { createBot, createMatch, games, readRecord, sampleMatch } = library;
const SHORT = { rps: { throws: 20 }, battleship: { size: 6 }, "golden-rush": { size: 6 } };

it("exports these values and no others", () => {
  expect(Object.keys(library).sort()).toEqual([
    "addGame",
    "checkGame",
    "createBot",
    "createMatch",
    "defineGame",
    "games",
    "ok",
    "readRecord",
    "refuse",
    "sampleMatch",
  ]);
});

it.each(games)("plays $id between bots, and reads its record back", ({ id, levels }) => {
  const match = unwrap(createMatch(id, { config: SHORT[id], seed: "library" }));
  const bots = [0, 1].map((seat) => unwrap(createBot(levels[seat], match.start(seat))));
  while (!match.outcome) {
    const [seat] = match.toMove;
    unwrap(match.play(seat, bots[seat].move(match.turn(seat))));
  }
  const again = unwrap(readRecord(match.record()));
  expect([again.game, again.outcome, again.view(null)]).toEqual([id, match.outcome, match.view(null)]);
  expect(again.legal(0)).toEqual([]);
});

it.each(games)("clones a match of $id, which then goes the same way by itself", ({ id }) => {
  const match = unwrap(createMatch(id, { config: SHORT[id] }));
  const finish = (each) => {
    const bots = [0, 1].map((seat) => unwrap(createBot("medium", each.start(seat))));
    while (!each.outcome)
      unwrap(each.play(each.toMove[0], bots[each.toMove[0]].move(each.turn(each.toMove[0]))));
    return each.record();
  };
  const [before, copy] = [match.record(), match.clone()];
  const finished = finish(copy);
  expect([match.record(), match.outcome]).toEqual([before, undefined]);
  expect(finish(match)).toBe(finished);
  expect(match.clone().turn(0).events).toEqual(match.turn(0).events);
});

it("samples the same fleet from the same seed, and refuses a turn that lacks events", () => {
  const match = unwrap(createMatch("battleship", { seed: "s" }));
  const bots = [0, 1].map((seat) => unwrap(createBot("easy", match.start(seat))));
  while (match.step < 20)
    match.play(match.toMove[0], bots[match.toMove[0]].move(match.turn(match.toMove[0])));
  const [start, latest] = [match.start(match.toMove[0]), match.turn(match.toMove[0])];
  const records = ["a", "a", "b"].map((seed) =>
    unwrap(sampleMatch(start, { ...latest, events: match.events }, { seed })).record(),
  );
  expect([records[1], new Set(records).size]).toEqual([records[0], 2]);
  for (const turn of [latest, {}, { view: null, events: [null] }])
    expect(sampleMatch(start, turn)).toMatchObject({
      ok: false,
      message: expect.stringContaining("since the start"),
    });
  expect(sampleMatch({ ...start, seat: null }, latest).ok).toBe(false);
});

it("plays on from an unfinished record", () => {
  const match = unwrap(createMatch("rps", { config: { options: "rpsls" } }));
  match.play(0, "Spock");
  const resumed = unwrap(readRecord(match.record()));
  expect(resumed.legal(1)).toHaveLength(5);
  resumed.play(1, "lizard");
  resumed.leave();
  expect(resumed.outcome).toEqual({ ranks: [1, 0], reason: "left" });
});

it("answers bad input with a refusal, and never throws", () => {
  const start = unwrap(createMatch("rps")).start(0);
  expect([
    createMatch("chess"),
    createMatch("battleship", { config: { size: 99 } }),
    createMatch("rps", { players: [{ name: "Alone" }] }),
    createBot("godlike", start),
    createBot("easy", { ...start, seat: null }),
    readRecord("{"),
  ]).toEqual(Array(6).fill({ ok: false, code: expect.any(String), message: expect.stringMatching(/\w{4}/) }));
});

it("fills in a bot's config, and refuses a wrong one", () => {
  const start = { type: "start", protocol: 1, game: "rps", seat: 0, seats: 2, players: [] } as const;
  const bot = createBot("medium", { ...start, config: {} });
  const turn = { type: "turn", step: 0, view: { throws: 0, wins: [0, 0] }, events: [] } as const;
  expect(bot.ok && bot.value.move(turn)).toMatch(/^(rock|paper|scissors)$/);
  expect(createBot("medium", { ...start, config: { options: ["a", "b"] } }).ok).toBe(false);
});

it("refuses an argument of the wrong kind, and does not throw", () => {
  const match = createMatch("rps").value;
  const [start, turn, record] = [match.start(0), match.turn(0), match.record()];
  const refusals = [
    match.play(0, undefined),
    match.play(0, 1),
    readRecord(Buffer.from(record)),
    createBot("easy", undefined),
    sampleMatch(turn, start),
    sampleMatch(start, undefined),
  ];
  expect(refusals.map(({ message }) => message)).toEqual([
    "A move must be a string, and this is undefined.",
    "A move must be a string, and this is of type number.",
    "A record must be a string, and this is of type object.",
    "A start message is needed, with its game.",
    "A start message is needed, with its game.",
    "A turn message is needed, with its view and events.",
  ]);
  expect(match.record()).toBe(record);
});

it.each([
  ["golden-rush", { config: { sise: 5 } }, 'There is no setting "sise". Did you mean size?'],
  ["rps", { config: { "first-to": 3 } }, "Did you mean firstTo?"],
  ["battleship", { config: { throws: 3 } }, "The settings are size, fleet, touch, announce and fire."],
  ["rps", { sed: "a" }, 'There is no option "sed". Did you mean seed?'],
  ["battleship", { config: { fleet: [{ ship: "raft", length: 2, count: 3 }] } }, 'There is no key "count"'],
  ["rps", { players: [{ name: "Ann" }, { name: "Bo", levle: "hard" }] }, "Did you mean level?"],
  ["rps", null, "must be given as an object"],
  ["rps", { players: ["Ann", "Bob"] }, "a list of objects"],
])("refuses a match of %s with %j", (id, options, message) => {
  expect(createMatch(id, options)).toMatchObject({ ok: false, message: expect.stringContaining(message) });
});

it.each(games)(
  "takes back a whole config of $id, and ignores unknown keys in records and messages",
  ({ id }) => {
    const match = unwrap(createMatch(id, { config: unwrap(createMatch(id)).config }));
    const start = { ...match.start(0), config: { ...match.config, later: 1 } };
    expect(createBot("easy", start).ok).toBe(true);
    expect(unwrap(readRecord(match.record().replace('"config":{', '"config":{"later":1,'))).config).toEqual(
      match.config,
    );
  },
);

it("lists the legal moves in a turn, unless they are too many", () => {
  const match = unwrap(createMatch("rps"));
  match.legal(0).sort();
  expect(match.turn(0).legal).toEqual(["rock", "paper", "scissors"]);
  expect(unwrap(createMatch("battleship")).turn(0)).not.toHaveProperty("legal");
});
