/** Nothing that the browser keeps is lost or made up. */
import { expect, test } from "vitest";
import { Visitor, visit } from "../support/browser.ts";
import { staticHost } from "../support/static-host.ts";

const RPS = "Rock-Paper-Scissors";

async function resign(visitor: Visitor) {
  await visitor.resign();
  await visitor.button("Verify").waitFor();
}

test("a reload at the result keeps the result, the running score and the rematch", async () => {
  const ann = await visit((await staticHost()).url);
  await ann.start(RPS, { Throws: "1,000" });
  for (const lost of [1, 2]) {
    await resign(ann);
    await ann.saved();
    await ann.page.reload();
    await ann.sees(`Matches won: Player 0, Computer ${lost}`, ".ending");
    await ann.press("Rematch");
  }
  await ann.sees("0 of 1,000");
});

test("a connection that the browser has closed is opened again, and the storage is asked to persist", async () => {
  const script = () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
    window.requests = 0;
    if (isSecureContext) navigator.storage.persist = async () => ++window.requests > 0;
  };
  const ann = await visit((await staticHost()).url, { script });
  await ann.press(`Play ${RPS}`);
  await ann.turn();
  expect(await ann.page.evaluate("requests")).toBe(0);
  await ann.page.evaluate("connection.close()");
  for (const key of ["1", "2"]) await ann.move(() => ann.keys(key));
  await ann.saved();
  expect(await ann.page.evaluate("requests")).toBe(1);
  expect(await ann.page.locator("[role=alert]").innerText()).toBe("");
  await ann.page.reload();
  expect(await ann.turn()).toBe(2);
});

test("a match that is finished in two tabs counts once", async () => {
  const first = await visit((await staticHost()).url);
  await first.start(RPS, { Throws: "5" });
  const second = new Visitor(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.turn();
  for (const tab of [first, second]) await resign(tab);
  await second.follow("Scores");
  await second.sees(/Won\s+Drawn\s+Lost\s+Player\s+0\s+0\s+1/);
});

test("matches without a move do not pile up, and a match can be deleted", async () => {
  const ann = await visit((await staticHost()).url);
  for (const title of ["Battleship", "Golden Rush", "Battleship"]) {
    await ann.press(`Play ${title}`);
    await ann.turn();
    await ann.follow("Games");
  }
  await ann.sees("Matches to continue");
  await expect.poll(() => ann.page.getByRole("link", { name: "Continue" }).count()).toBe(1);

  await ann.press(`Play ${RPS}`);
  await ann.move(() => ann.press("rock"));
  const address = ann.page.url();
  await ann.follow("History");
  await ann.sees("newest first");
  await ann.press("Delete");
  await ann.isAccessible();
  await ann.press("Yes, delete");
  await ann.hears("The match is deleted.");
  await ann.page.locator("li[data-game=rps]").waitFor({ state: "detached" });
  await ann.page.goto(address);
  await ann.sees("There is no saved match");
});
