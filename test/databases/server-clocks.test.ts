import { expect, it } from "vitest";
import { DATABASE, databaseFlags } from "../support/database.ts";
import { annToMove, expectStillInTime, OUTAGES } from "../support/duels.ts";
import { serve } from "../support/server.ts";

it.each(Object.entries(OUTAGES))(
  `a server that is %s costs nobody time on ${DATABASE}, and the clock then runs as before`,
  async (_, outage) => {
    const server = await serve(await databaseFlags());
    const duel = await annToMove(server);
    await outage(server);
    const ann = await expectStillInTime(server, duel);
    await ann.move(1, "rock");
    expect(await ann.next("end")).toMatchObject({ ranks: [0, 1], reason: "time" });
  },
);
