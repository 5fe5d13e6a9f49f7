/** Pictures of resources and adventurers. Each kind has a shape of its own, and each fills a square of 10 units. */
import type { ReactNode } from "react";
import type { Seat } from "../../../core/rules.ts";
import type { Kind } from "../../../games/golden-rush/types.ts";

/** A body, the facets that catch the light, and those in shadow. */
const TREASURES: Readonly<Record<Kind, readonly [string, string, string]>> = {
  diamond: ["M3 1.8h4l2 2.4L5 8.8 1 4.2z", "M3 1.8l.6 2.4H1zM5 1.8l1.4 2.4H3.6z", "M6.4 4.2H9L5 8.8z"],
  gold: ["M3.6 2.8h4L9 6 7 7.6H1L2 4.2z", "M3.6 2.8h4L6.2 4.2H2z", "M7.6 2.8L9 6 7 7.6l-.8-3.4z"],
  silver: ["M5 2.3a2.7 2.7 0 1 0 .01 0z", "M5 3.2a1.8 1.8 0 1 0 .01 0z", "M5 3.9l.8 1.1L5 6.1 4.2 5z"],
  bronze: [
    "M3.6 3.6L5.6 3l1.6 1.6-.4 2.2H3.6L2.8 5.2z",
    "M3.6 3.6L5.6 3l-.2 1.7-2.6.5z",
    "M5.4 4.7l1.8-.1-.4 2.2H4.8z",
  ],
};

const COLOURS = { diamond: "#5fdcf5", gold: "#ffc21f", silver: "#b9c2cc", bronze: "#d1793f" };

export function Treasure({ kind }: { readonly kind: Kind }): ReactNode {
  const [body, light, shadow] = TREASURES[kind];
  return (
    <>
      <path d={body} fill={COLOURS[kind]} stroke="#1d110b" strokeWidth=".7" paintOrder="stroke" />
      <path d={light} fill="#fff9" />
      <path d={shadow} fill="#0003" />
    </>
  );
}

/** The first seat wears a helmet with a lamp; the second a wide hat and a beard. */
export function Adventurer({ seat }: { readonly seat: Seat }): ReactNode {
  const [coat, hat] = seat === 0 ? ["#1f8fdb", "#ffcf33"] : ["#e2483d", "#4b2a17"];
  const [skin, ink] = ["#f7cda6", "#34161a"];
  return (
    <g fill="none" strokeWidth=".3">
      <circle fill={coat} stroke="#fff" strokeWidth=".5" cx="5" cy="5" r="4.7" />
      <circle fill={skin} cx="5" cy="5.9" r="2.5" />
      {seat === 0 ? (
        <>
          <path fill={hat} d="M2.2 4.6a2.8 3 0 0 1 5.6 0h.6v.6H1.6v-.6z" />
          <circle fill="#fff" stroke="#8a5400" cx="5" cy="3.2" r=".9" />
          <path stroke={ink} d="M4.3 7.2q.7.5 1.4 0" />
        </>
      ) : (
        <>
          <path fill={hat} d="M2.6 6.5Q5 7.6 7.4 6.5 7 9.2 5 9.2T2.6 6.5" />
          <path fill={hat} d="M1 4q1 .5 2 .3l.5-2.6L5 2.2l1.5-.5L7 4.3q1 .2 2-.3Q8.5 5.3 5 5.3T1 4" />
        </>
      )}
      <path stroke={ink} strokeWidth=".65" d="M4 6.1h.01M6 6.1h.01" />
    </g>
  );
}

/** Shows a treasure or an adventurer outside the board. */
export function Badge({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <svg className="mine-badge" viewBox="0 0 10 10" aria-hidden="true">
      {children}
    </svg>
  );
}
