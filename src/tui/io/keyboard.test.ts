import { expect, it } from "vitest";
import { Keyboard } from "./keyboard.ts";

function dropped(times: readonly number[]) {
  const keyboard = new Keyboard();
  keyboard.dropTypedAhead(0);
  return times.filter((time) => keyboard.dropsKey(time));
}

it("drops the keys meant for the last screen until there is a pause, and never for long", () => {
  expect(dropped([100, 400, 700, 1200, 1250])).toEqual([100, 400, 700]);
  expect(dropped([300, 600, 900, 1200, 1450, 1550])).toEqual([300, 600, 900, 1200, 1450]);
});
