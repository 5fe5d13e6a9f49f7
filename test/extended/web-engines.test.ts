/** Each game, with a reload, in the engines that the other tests do not use. */
import { afterAll, describe, expect, test } from "vitest";
import { type Engine, launchFirefox, launchWebKit } from "../support/engines.ts";
import { partsOutOfView } from "../support/layout.ts";
import { staticHost } from "../support/static-host.ts";
import { allStored } from "../support/stored.ts";

/** Runs in the page. The middle of the control with that name, once nothing covers it. */
function placeOf(name: string) {
  const control = [...document.querySelectorAll<HTMLElement>("button, a, [role=gridcell]")].find(
    (each) => new RegExp(name).test(each.ariaLabel ?? each.textContent) && each.ariaDisabled !== "true",
  );
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Runs in the page. The step at which it is the player's turn. */
function ownTurn() {
  return Number(document.querySelector<HTMLElement>(".status:has(.mine)")?.dataset.step ?? -1);
}

describe.each([
  ["Firefox", launchFirefox],
  ["WebKit", launchWebKit],
])("in %s", (_, launch) => {
  let launched: Promise<Engine> | undefined;
  afterAll(async () => (await launched)?.close());

  test.each([
    ["Rock-Paper-Scissors", [], ["^rock", "^paper", "^scissors"], [".headline", ".options button"]],
    ["Battleship", ["^Random", "^Ready"], ["^a1", "^d4", "^h8"], ["[role=grid]", ".oceans .fleet"]],
    ["Golden Rush", [], ["^Step ", "^Step ", "^Step "], ["[role=grid]", ".pad button", ".nearby button"]],
  ])("%s is played, reloaded, ended and verified", async (title, preparation, moves, parts) => {
    launched ??= launch();
    const engine = await launched;
    const run = (script, argument?) => engine.evaluate(`(${script})(${JSON.stringify(argument) ?? ""})`);
    const until = async (script, argument, test) => {
      let value: unknown;
      const isReady = async () => {
        value = await run(script, argument);
        return test(value);
      };
      await expect.poll(isReady, { message: `${script.name} ${argument}` }).toBeTruthy();
      return value;
    };
    const press = async (name: string) => {
      const { x, y } = await until(placeOf, name, Boolean);
      await engine.click(x, y);
    };
    const turn = (after: number) => until(ownTurn, undefined, (step) => step > after);
    const textOf = (selector) => document.querySelector(selector)?.textContent ?? "";
    const sees = (text: RegExp, where: string) => until(textOf, where, (shown) => text.test(shown));
    const position = () =>
      engine.evaluate(
        `[...document.querySelectorAll("[role=gridcell], .duel")].map((part) => part.ariaLabel + part.textContent)`,
      );
    // A step off the board or onto the rival is refused, so the step is the one to a free square.
    const freeStep = () => {
      const cells = [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel);
      const me = cells.findIndex((label) => label.endsWith("Player"));
      const ways = {
        up: me - 10,
        down: me + 10,
        left: me % 10 > 0 ? me - 1 : -1,
        right: me % 10 < 9 ? me + 1 : -1,
      };
      return Object.keys(ways).find((way) => cells[ways[way]]?.endsWith("Computer") === false);
    };

    await engine.goto((await staticHost()).url);
    await press(`^Play ${title}`);
    let step = await turn(-1);
    for (const name of preparation) await press(name);
    if (preparation.length > 0) step = await turn(step);
    for (const [count, move] of moves.entries()) {
      if (count === 2) {
        const before = await position();
        await run(allStored);
        await engine.reload();
        expect(await turn(-1)).toBe(step);
        expect(await position()).toEqual(before);
        expect(await run(partsOutOfView, [".turn", ...parts])).toEqual([]);
      }
      await press(move === "^Step " ? move + (await run(freeStep)) : move);
      step = await turn(step);
    }
    await press("^(Finish|Resign)");
    if (title !== "Rock-Paper-Scissors") await press("^Yes, resign");
    await press("^Verify");
    await sees(/Verified: \d+ moves, all within the rules/, "dialog");
    expect(await run(textOf, "[role=alert]")).toBe("");
  });
});
