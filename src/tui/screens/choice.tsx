import type { ReactElement, ReactNode } from "react";
import type { Game, Games } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { centre, centreBlock, spaceBetween, wrap } from "../../terminal/text.ts";
import { screenOf } from "../games/index.ts";
import { useKeys, useScreen } from "../hooks.ts";
import type { Size } from "../io/display.ts";
import { Box } from "../layout/box.ts";
import { Canvas, FRAME, Panel } from "../parts/canvas.tsx";
import { drawList, useChoice } from "../parts/list.ts";
import { drawPixels } from "../parts/pixels.ts";
import { accent } from "../theme.ts";

const LOGO = drawPixels([
  "#####..##..##..#####.##..##..####..##...##.#####...####.",
  "##..##.##..##.##.....##..##.##..##.###.###.##..##.##..##",
  "##..##.##..##..####..######.##..##.#######.#####..##..##",
  "#####..##..##.....##.##..##.######.##.#.##.##..##.##..##",
  "##..##.##..##.....##.##..##.##..##.##...##.##..##.##..##",
  "##..##..####..#####..##..##.##..##.##...##.#####...####.",
]);
const MENU: Size = { width: 76, height: 13 };
/** The logo with its margin, and the page's title, status and keys. */
const OTHER_ROWS = LOGO.length + 4;
const LIST_WIDTH = 29;

export interface Item {
  readonly key: string;
  readonly label: string;
  readonly about: string;
  readonly icon?: readonly string[];
  open(): ReactElement | Promise<ReactElement>;
}

export function gameItems(games: Games, open: (game: Game) => Promise<ReactElement>): Item[] {
  return games.map((game, index) => ({
    key: `${index + 1}`,
    label: game.title,
    about: game.tagline,
    icon: screenOf(game).icon,
    open: () => open(game),
  }));
}

/** A list to choose from, beside a picture of what is chosen. */
export function Choice({ title, items }: { title: string; items: readonly Item[] }): ReactNode {
  const { shell, window } = useScreen();
  const { place, keys } = useChoice(items.length);
  const chosen = at(items, place);
  const open = (item: Item) => async (): Promise<void> => shell.open(await item.open());
  useKeys([
    ...keys,
    { keys: ["enter", " "], label: "open", run: open(chosen) },
    ...items.map((item) => ({
      keys: [item.key],
      label: item.label,
      place: "help" as const,
      run: open(item),
    })),
  ]);
  const drawItem = (index: number, width: number): string =>
    spaceBetween(at(items, index).label, accent(at(items, index).key), width);
  const drawAbout = ({ width, height }: Size): string[] => {
    const icon = chosen.icon ? [...centreBlock(chosen.icon, width, 0), ""] : [];
    return centreBlock(
      [...icon, ...wrap(chosen.about, width).map((line) => centre(line, width))],
      width,
      height,
    );
  };
  return (
    <Box isColumn isCentred>
      <Canvas
        height={LOGO.length + 1}
        draw={({ width }) => LOGO.map((line) => accent(centre(line, width)))}
      />
      <Box
        width={Math.min(window.width, MENU.width)}
        height={Math.min(window.height - OTHER_ROWS, Math.max(MENU.height, items.length + FRAME.height))}
      >
        <Panel
          title={title}
          paint={accent}
          width={LIST_WIDTH}
          draw={(room) => drawList(items.length, place, room, drawItem)}
        />
        <Panel title={chosen.label} draw={drawAbout} />
      </Box>
    </Box>
  );
}
