/** In UTC, where every day is as long. */
export const DAY_MS = 86_400_000;
