/** What a person can see of a page without scrolling. */
import { join } from "node:path";
import { expect } from "vitest";
import type { Visitor } from "./browser.ts";

/** Two upright phones, a phone on its side, a tablet and a small laptop. */
const SIZES = [
  [360, 640],
  [412, 780],
  [740, 360],
  [1024, 730],
  [1366, 650],
];

/** What is never cut, at any size. */
const WHOLE = ".hand-over, .hand-over h2, .waters h2 > span, .oceans .fleet li, .chips bdi, .score b";

/** Runs in the page. A part is in view if it is what a finger would touch at its middle and at each of its edges. */
export function partsOutOfView(selectors: string[]) {
  return selectors.flatMap((selector) => {
    const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const hidden = parts.filter((part) => {
      const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const points = [
        [x, y],
        [left + 2, y],
        [right - 2, y],
        [x, top + 2],
        [x, bottom - 2],
      ];
      const touched = points.map(([x, y]) => document.elementFromPoint(x, y));
      return !touched.every((each) => each && part.contains(each));
    });
    return parts.length === 0 ? `no ${selector}` : hidden.map((part) => `${selector}: ${part.textContent}`);
  });
}

/** Runs in the page. Words of an ordinary length that are split over two lines. */
export function brokenWords() {
  const broken: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement?.closest("code, svg, .visually-hidden")) continue;
    for (const { 0: word, index } of (text.textContent ?? "").matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1 && word.length <= 16) broken.push(word);
    }
  }
  return broken;
}

/** Runs in the page. The text of the parts that need more room than they have. */
export function partsCut(selector: string) {
  return [...document.querySelectorAll(selector)]
    .filter(
      (part) =>
        part.scrollWidth > part.clientWidth ||
        part.scrollHeight > part.clientHeight + 0.2 * Number.parseFloat(getComputedStyle(part).fontSize),
    )
    .map((part) => part.textContent);
}

export async function breaksNoWord({ page }: Visitor) {
  await page.setViewportSize({ width: 320, height: 568 });
  expect.soft(await page.evaluate(brokenWords), `${await page.title()} at 320`).toEqual([]);
  expect.soft(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
}

/** With SCREENSHOTS set to a folder, it saves the page there in both themes. */
export async function capture({ page }: Visitor, scene: string, fullPage = false) {
  for (const colorScheme of process.env.SCREENSHOTS ? (["dark", "light"] as const) : []) {
    await page.emulateMedia({ colorScheme });
    const name = `${scene}-${colorScheme}-${page.viewportSize().width}.png`;
    await page.screenshot({ path: join(process.env.SCREENSHOTS, name), fullPage });
  }
}

/** Holds that the parts are in view at every size. */
export async function hasInView(visitor: Visitor, scene: string, parts: string[]) {
  const { page } = visitor;
  await breaksNoWord(visitor);
  await capture(visitor, scene);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const where = `${scene} at ${width}x${height}`;
    expect.soft(await page.evaluate(partsOutOfView, parts), where).toEqual([]);
    await expect.poll(() => page.evaluate(partsCut, WHOLE), { message: where }).toEqual([]);
    const overflow = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, document.querySelector(".playing") ? scrollHeight - innerHeight : 0];
    });
    expect.soft(overflow, `${where} scrolls`).toEqual([0, 0]);
    await capture(visitor, scene);
  }
}

/** Holds that a page which may scroll passes axe and is no wider than the window. */
export async function looksRight(visitor: Visitor, scene: string) {
  await visitor.isAccessible();
  await capture(visitor, scene, true);
}
