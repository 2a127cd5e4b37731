/** Where to go after signing in. A link from anywhere can set `next`, so only this site's pages are followed. */
export function localTarget(next: string | null, origin: string): string {
  const url = next && URL.canParse(next, origin) ? new URL(next, origin) : undefined;
  return url?.href.startsWith(`${origin}/`) ? url.href : `${origin}/`;
}
