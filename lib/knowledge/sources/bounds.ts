export const DEFAULT_PAGES = 200;
export const MAX_PAGES = 2000;
export const MAX_SOURCES = 10;

export const MAX_PAGE_MB = 5;
/** What is read from one page waits in a single row, which must not hold up the embedded database. */
export const MAX_READING_CHARACTERS = 1_000_000;
export const SYNC_DAYS = 7;
