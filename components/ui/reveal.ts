/** How far below the window a result can start while the button above it is still in view. */
const REACH = 64;

/** A ref for a result that appears under its button. It leaves alone someone who has scrolled elsewhere meanwhile. */
export function revealResult(result: HTMLElement | null): void {
  if (!result) return;
  const { top } = result.getBoundingClientRect();
  if (top > 0 && top < innerHeight + REACH) result.scrollIntoView({ block: "nearest" });
}
