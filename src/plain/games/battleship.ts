import { audienceOf, type Frame } from "../../client/table.ts";
import { describeOutcome } from "../../client/wording/match.ts";
import type { Audience } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { winnerOf } from "../../core/protocol.ts";
import type { Seat } from "../../core/rules.ts";
import { counted, listOf } from "../../core/text.ts";
import { targetsOf } from "../../games/battleship/aims.ts";
import { battleship } from "../../games/battleship/index.ts";
import { ownersOf, visibleFleet } from "../../games/battleship/picture.ts";
import type { Battleship } from "../../games/battleship/types.ts";
import type { Dialogue } from "../dialogue.ts";
import { askToPlayAgain } from "../questions.ts";
import { placeFleet } from "./battleship-placement.ts";
import { drawOcean, OCEAN_KEY } from "./ocean.ts";

/** Draws an ocean. Players who share a screen see only public information, so nobody has to look away. */
function ocean(frame: Frame<Battleship>, owner: Seat): string[] {
  return drawOcean(frame, owner, visibleFleet(frame.view, owner, audienceOf(frame).seat));
}

/** At a shared screen, "you" is the person who has just fired or won. */
function audienceFor(frame: Frame<Battleship>, seat: Seat | undefined): Audience<Battleship> {
  const audience = audienceOf(frame);
  return seat !== undefined && frame.people.includes(seat) ? { ...audience, seat } : audience;
}

function askForShots({ players, people, seat, view }: Frame<Battleship>): string {
  const who = people.length > 1 ? `${at(players, seat ?? 0).name}, type` : "Type";
  const what = view.shots === 1 ? "a square" : counted(view.shots, "square");
  const targets = targetsOf(view.oceans, seat).map(
    (target) => `${target}:b4 for ${at(players, target).name}`,
  );
  return targets.length > 1
    ? `${who} ${what} to fire at, such as ${listOf(targets, "or")}.`
    : `${who} ${what} to fire at.`;
}

export const dialogue: Dialogue<Battleship> = {
  help: ({ solo }) =>
    solo
      ? `To fire, type a square, such as b4. ${OCEAN_KEY}`
      : [
          "To place a ship, type its name and then its squares (a1 a2 a3), its ends (a1-a3),",
          "or a start and a direction (a1 down, a1 right).",
          "random places the rest, and undo lifts the last. To fire, type a square, such as b4.",
          OCEAN_KEY,
        ].join("\n"),

  show(frame) {
    const { events, people } = frame;
    const lines = events.flatMap((event) => battleship.wording.event(event, audienceFor(frame, event.seat)));
    const targeted = new Set(
      events.flatMap((event) =>
        event.type === "shot" && !people.includes(event.seat) ? [event.target] : [],
      ),
    );
    const shown = [...targeted].filter((target) => people.length === 0 || people.includes(target));
    return [...lines, ...shown.flatMap((target) => ocean(frame, target))];
  },

  position(frame) {
    const owners = ownersOf(frame.config, frame.view).filter(
      (owner) => frame.people.length === 0 || frame.people.includes(owner),
    );
    return frame.view.phase === "fire" ? owners.flatMap((owner) => ocean(frame, owner)) : [];
  },

  async turn(io, table) {
    const { frame } = table;
    if (frame.view.phase === "place") return placeFleet(io, table);
    io.say(targetsOf(frame.view.oceans, frame.seat).flatMap((target) => ocean(frame, target)));
    await io.ask({ text: askForShots(frame), answer: (line) => table.move(line) });
  },

  ending(frame) {
    const winner = frame.outcome && winnerOf(frame.outcome);
    const isShared = frame.people.length > 1 && frame.outcome?.reason === "rules";
    return [
      "",
      ...(isShared && winner !== undefined ? [`${at(frame.players, winner).name} wins.`] : []),
      ...describeOutcome(battleship, frame, audienceFor(frame, winner)),
      ...ownersOf(frame.config, frame.view).flatMap((owner) => ocean(frame, owner)),
      "",
    ];
  },

  async finish(io) {
    const again = await askToPlayAgain(io);
    if (!again) io.say("Thanks for playing Battleship! Come on back now, ya hear?");
    return again;
  },
};
