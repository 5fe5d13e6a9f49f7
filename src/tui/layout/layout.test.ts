import { expect, test } from "vitest";
import { NO_AREA } from "../io/display.ts";
import { layOut } from "./layout.ts";

const box = (style, ...children) => ({ style, children, area: NO_AREA });

/** The x, y, width and height of each innermost box. */
function areasIn(root, width, height) {
  layOut(root, { x: 0, y: 0, width, height });
  const leaves = ({ children, area }) =>
    children.length > 0 ? children.flatMap(leaves) : [`${area.x},${area.y} ${area.width}x${area.height}`];
  return leaves(root);
}

test("boxes without a size share what is left, with no gap between them", () => {
  const page = box({ isColumn: true }, box({ height: 1, paddingX: 1 }), box({}, box({}), box({}), box({})));
  expect(areasIn(page, 80, 24)).toEqual(["1,0 78x1", "0,1 27x23", "27,1 26x23", "53,1 27x23"]);
});

test("a percentage is of the parent's width", () => {
  expect(areasIn(box({}, box({}), box({ width: "32%" })), 80, 24)).toEqual(["0,0 54x24", "54,0 26x24"]);
});

test("children are centred on both axes", () => {
  const menu = box({ isColumn: true, isCentred: true }, box({ height: 4 }), box({ width: 76, height: 13 }));
  expect(areasIn(menu, 80, 21)).toEqual(["0,2 80x4", "2,6 76x13"]);
});

test("a box gets no room when its sized siblings need more than there is", () => {
  expect(areasIn(box({ isColumn: true }, box({ height: 30 }), box({})), 80, 24)).toEqual([
    "0,0 80x30",
    "0,30 80x0",
  ]);
});
