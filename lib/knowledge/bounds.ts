export const MAX_UPLOAD_MB = 20;
export const MAX_UPLOAD_BYTES = MAX_UPLOAD_MB * 2 ** 20;
export const MAX_UNPACKED_MB = 100;
export const MAX_CHARACTERS = 10_000_000;
export const MAX_PASSAGES = 100_000;
export const MAX_TITLE = 200;

/** How much of a document is kept as one text, to edit it or to put it in a prompt. */
export const EXCERPT_CHARACTERS = 200_000;

export const READING_SECONDS = 120;
export const READING_MEMORY_MB = 1024;
