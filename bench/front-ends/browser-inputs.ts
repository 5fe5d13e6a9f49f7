/** What a quick player does in each game, without waiting for the expert to finish thinking. */
import type { Page } from "playwright-core";
import { at, range } from "../../src/core/lists.ts";

export interface Scenario {
  readonly name: string;
  readonly game: string;
  /** Text for the set-up form's boxes, by label. */
  readonly settings: Readonly<Record<string, string>>;
  /** Performs the nth input of the scenario. */
  act(page: Page, number: number): Promise<void>;
}

const LONGEST_LIST = range(1001)
  .map((place) => `option ${place}`)
  .join();
const STEPS = ["ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowLeft", "Enter"];

function throwOption(page: Page, number: number): Promise<void> {
  return page
    .locator(".options button")
    .nth(number % 3)
    .click();
}

/** Places a random fleet, and then fires along the rows. */
function fireAlong(size: number): Scenario["act"] {
  return (page, number) => {
    const shots = Math.floor((number - 2) / 2);
    const onward =
      (shots + 1) % size === 0 ? "ArrowDown" : Math.floor(shots / size) % 2 ? "ArrowLeft" : "ArrowRight";
    return page.keyboard.press(["s", "f"][number] ?? (number % 2 === 0 ? "Enter" : onward));
  };
}

/** Takes a step. The Enter among the keys starts the next round if one has ended. */
function step(page: Page, number: number): Promise<void> {
  return page.keyboard.press(at(STEPS, number % STEPS.length));
}

export const SCENARIOS: readonly Scenario[] = [
  { name: "Rock-Paper-Scissors", game: "rps", settings: {}, act: throwOption },
  { name: "1,001 options", game: "rps", settings: { Options: LONGEST_LIST }, act: throwOption },
  { name: "Battleship", game: "battleship", settings: {}, act: fireAlong(8) },
  { name: "26×26 ocean", game: "battleship", settings: { "Ocean size": "26" }, act: fireAlong(26) },
  { name: "Golden Rush", game: "golden-rush", settings: {}, act: step },
  { name: "25×25 mine", game: "golden-rush", settings: { "Board size": "25" }, act: step },
];
