/** WCAG's least contrast for a control, here the chat's button on a white page. */
const LEAST_CONTRAST = 3;
/** Channels this close together make a grey. */
const GREY = 24;

function contrastOnWhite(channels: number[]): number {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
    const share = (channels[at] ?? 0) / 255;
    return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  }, 0);
  return 1.05 / (luminance + 0.05);
}

/** A site's `#rrggbb`, darkened until it stands out. A pale grey or white is its background, and gives nothing. */
export function legibleColor(color: string): string | undefined {
  let channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  const isPale = () => contrastOnWhite(channels) < LEAST_CONTRAST;
  if (isPale() && Math.max(...channels) - Math.min(...channels) < GREY) return undefined;
  while (isPale()) channels = channels.map((channel) => Math.floor(channel * 0.95));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
