import type { ReactNode } from "react";

/** Strokes on a square of 24. */
const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  last: "M18 5v14M6 5l8 7-8 7",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  flag: "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",
  undo: "M8 4L4 9l4 5M4 9h10a5 5 0 0 1 0 11h-4",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  seal: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  opened: "M6 11h12v9H6zM8 11V7a4 4 0 0 1 8-1",
  check: "M5 13l5 5 9-11",
  export: "M12 4v11M7 11l5 5 5-5M5 20h14",
  import: "M12 16V5M7 9l5-5 5 5M5 20h14",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  link: "M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
  zoom: "M10 4a6 6 0 1 0 .1 0M15 15l5 5",
  more: "M4 7h16M4 12h16M4 17h16",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  screen: "M3 5h18v11H3zM12 16v4M8 20h8",
  aim: "M12 5a7 7 0 1 0 .1 0M12 2v6M12 16v6M2 12h6M16 12h6",
} as const;

export type IconName = keyof typeof ICONS;

/** Decoration: the words beside it, or its button's label, say what it means. */
export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
