/** The parts of a tournament's pages that hold names, and shrink until those fit. */
export const NAMES = ".pairing, :is(.entrants, .standings, .bracket, .podium) bdi";
