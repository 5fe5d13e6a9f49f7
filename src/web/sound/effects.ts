/** Short, quiet sounds, made by oscillators. */

/** A note that dies away: its pitch in hertz, its length in seconds, and a pitch to slide to. */
type Note = readonly [pitch: number, seconds: number, slideTo?: number];

const EFFECTS = {
  miss: { wave: "sine", notes: [[420, 0.14, 180]] },
  hit: { wave: "triangle", notes: [[170, 0.18, 60]] },
  sunk: {
    wave: "triangle",
    notes: [
      [170, 0.12, 60],
      [130, 0.3, 40],
    ],
  },
  good: {
    wave: "sine",
    notes: [
      [784, 0.06],
      [1047, 0.14],
    ],
  },
  even: { wave: "sine", notes: [[523, 0.08]] },
  bad: { wave: "sine", notes: [[330, 0.14, 247]] },
  won: {
    wave: "triangle",
    notes: [
      [523, 0.1],
      [659, 0.1],
      [784, 0.1],
      [1047, 0.3],
    ],
  },
  over: {
    wave: "triangle",
    notes: [
      [392, 0.14],
      [330, 0.3],
    ],
  },
  turn: {
    wave: "sine",
    notes: [
      [880, 0.16],
      [1175, 0.35],
    ],
  },
} as const satisfies Record<string, { wave: OscillatorType; notes: readonly Note[] }>;

export type Effect = keyof typeof EFFECTS;

const VOLUME = 0.07;
const SILENCE = 0.001;
/** A note that starts at full volume clicks. */
const ATTACK_SECONDS = 0.008;
/** An effect waits for the one before it, but is dropped if it would come later than this. */
const MOST_DELAY_SECONDS = 0.45;

let context: AudioContext | undefined;
let busyUntil = 0;

/** Browsers allow sound only once this has been called during a click or a key press. */
export function unlockSound(): void {
  context ??= new AudioContext();
  void context.resume().catch(() => {});
}

export function playEffect(effect: Effect): void {
  if (context?.state !== "running" || busyUntil > context.currentTime + MOST_DELAY_SECONDS) return;
  const { wave, notes }: { wave: OscillatorType; notes: readonly Note[] } = EFFECTS[effect];
  for (const [pitch, seconds, slideTo = pitch] of notes) {
    const start = Math.max(context.currentTime, busyUntil);
    busyUntil = start + seconds;
    const oscillator = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context, { gain: 0 });
    oscillator.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, busyUntil);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, busyUntil);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(busyUntil);
  }
}
