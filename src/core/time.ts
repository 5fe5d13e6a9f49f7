export const SECOND_MS = 1_000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** `setTimeout` fires at once if it is given more than this, which is under 25 days. */
export const MAX_TIMEOUT_MS = 2 ** 31 - 1;
