import type { MouseEvent } from "react";

/** Ignores the second click of a double click, which would otherwise act on the next conversation. */
export const once = (act: () => void) => (click: MouseEvent) => click.detail < 2 && act();
