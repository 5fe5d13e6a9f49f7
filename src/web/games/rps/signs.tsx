/** A picture for every option: a hand where there is a known sign, else a token. */
import type { ReactNode } from "react";
import { fold } from "../../../core/text.ts";

interface Pose {
  /** Strokes that grow out of the palm. */
  readonly open: string;
  /** Strokes that lie over it, back to front. */
  readonly over: readonly string[];
}

/** A parent may give a hand another skin and sleeve. */
const SKIN = "var(--skin, #f7c9a0)";
const SLEEVE = "var(--sleeve, #2f7fb5)";
const INK = "#34161a";
const PALM = "M22 44h14q4-8 10-8h14v36H46q-8 0-12-6H22z";
const CURLED = ["M60 72h11", "M60 60h15", "M60 48h17", "M60 36h15"];

/** Each points right, from a wrist at the left of a box of 120 by 100. */
const POSES: ReadonlyMap<string, Pose> = new Map([
  ["rock", { open: "", over: [...CURLED, "M40 36q12-8 19-2l1 20"] }],
  ["paper", { open: "M60 36l40-3M60 48h47M60 60l43 2M60 72l33 5M40 36l12-17 10-5", over: [] }],
  ["scissors", { open: "M60 37l40-15M60 48l46 6", over: [...CURLED.slice(0, 2), "M40 36q10-4 14 4l3 17"] }],
  ["spock", { open: "M60 36l38-13M60 48l45-15M60 60l44 14M60 72l32 11M40 36l6-15 7-9", over: [] }],
  ["lizard", { open: "M50 36q30-12 54 12M50 44q26-8 46 5M50 70q24 8 46-6", over: [] }],
]);

/** Strokes on a square of 24, for the other options of the presets. */
const GLYPHS: ReadonlyMap<string, string> = new Map([
  ["water", "M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11M9 14q0 3 3 3"],
  ["air", "M3 9h10a3 3 0 1 0-3-3M3 13h15a3 3 0 1 0-3-3M5 17h8a2 2 0 1 1-2 2"],
  ["fire", "M12 3c0 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5l2 2c1-3 0-6 2-9"],
  [
    "sponge",
    "M6 6h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3M7 10h.1M12 10h.1M17 11h.1M9 14h.1M14 14h.1",
  ],
  ["gun", "M4 7h17v4h-9l-2 8H5l2-8H4zM15 11q0 4-4 4"],
  ["lightning", "M14 2L5 14h6l-1 8 9-12h-6z"],
  ["devil", "M7 9L5 3l5 4h4l5-4-2 6a7 7 0 1 1-10 0M9 13l1 1M15 13l-1 1M10 17h4"],
  ["dragon", "M5 21c0-5 0-9 3-12L6 3l6 4 3 1 6 3-1 2h-6l4 3-6-1q-1 3 1 6M13 10h.1"],
  ["wolf", "M5 3l5 4h4l5-4 1 10-8 8-8-8zM9 12h.1M15 12h.1M11 17h2"],
  ["tree", "M12 2l5 7h-2l5 8H4l5-8H7zM12 17v5"],
  ["human", "M12 3a4 4 0 1 0 .1 0M4 21c1-9 15-9 16 0"],
  ["snake", "M4 20h11a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h4c1-4 6-3 6 0s-5 3-6 0M19 6h3"],
]);

function Limb({ d }: { readonly d: string }): ReactNode {
  return (
    <>
      <path strokeWidth="15" d={d} />
      <path stroke={SKIN} strokeWidth="10" d={d} />
    </>
  );
}

function Hand({ pose, arm }: { readonly pose: Pose; readonly arm: number }): ReactNode {
  return (
    <g fill="none" stroke={INK} strokeWidth="2.5">
      <Limb d={PALM + pose.open} />
      <path fill={SKIN} stroke="none" d={PALM} />
      {pose.over.map((d) => (
        <Limb key={d} d={d} />
      ))}
      <rect fill={SLEEVE} x={12 - arm} y="35" width={arm} height="40" rx="3" />
      <rect fill="#fff8ec" x="11" y="33" width="11" height="44" rx="3" />
    </g>
  );
}

function Token({ option }: { readonly option: string }): ReactNode {
  const glyph = GLYPHS.get(fold(option));
  return (
    <g fill="#fff3dc" stroke={INK} strokeWidth="1.9">
      <circle cx="60" cy="50" r="38" />
      <circle stroke={SLEEVE} strokeWidth="4" cx="60" cy="50" r="32" />
      {glyph ? (
        <path d={glyph} fill="none" transform="translate(38.4 28.4) scale(1.8)" />
      ) : (
        <text className="centred initials" x="60" y="51" fill={INK} stroke="none">
          {[...option].slice(0, 2).join("")}
        </text>
      )}
    </g>
  );
}

/** For use inside another picture. `arm` is the length of a hand's sleeve. */
export function Sign({ option, arm = 9 }: { readonly option: string; readonly arm?: number }): ReactNode {
  const pose = POSES.get(fold(option));
  return pose ? <Hand pose={pose} arm={arm} /> : <Token option={option} />;
}

export function SignPicture({ option, arm }: Parameters<typeof Sign>[0]): ReactNode {
  return (
    <svg
      className={POSES.has(fold(option)) ? "sign is-hand" : "sign"}
      viewBox="0 0 120 100"
      aria-hidden="true"
    >
      <Sign option={option} arm={arm} />
    </svg>
  );
}
