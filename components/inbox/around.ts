/**
 * The conversations above and below the open one. Replying takes that one out of the waiting list, and colleagues take
 * others, so its place is found from `seen`, the list as it last held it. One that it never held stands at the top.
 */
export function around(ids: string[], openId: string, seen: string[]) {
  const index = ids.indexOf(openId);
  if (index >= 0) return { above: ids.slice(0, index), below: ids.slice(index + 1) };
  const wereAbove = seen.slice(0, Math.max(seen.indexOf(openId), 0));
  const place = ids.findLastIndex((id) => wereAbove.includes(id)) + 1;
  return { above: ids.slice(0, place), below: ids.slice(place) };
}
