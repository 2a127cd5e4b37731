/**
 * The conversation after or before the open one. Replying takes that one out of the waiting list, so the place where
 * it last was stands for it: whatever slid into that place is the next.
 */
export function neighbour(ids: string[], openId: string, lastIndex: number, step: 1 | -1): string | undefined {
  const index = ids.indexOf(openId);
  if (index >= 0) return ids[index + step];
  return ids[Math.min(lastIndex, ids.length) - (step === 1 ? 0 : 1)];
}
