import type { MouseEvent } from "react";

/** For a button that moves on: the second half of a double click would land on the next conversation. */
export const once = (act: () => void) => (click: MouseEvent) => click.detail < 2 && act();
