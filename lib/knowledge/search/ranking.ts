import { MAX_PASSAGES } from "@/lib/knowledge/bounds";

/** A passage as one number. Ties go to the lower one: the older document, then the earlier passage. */
export const placeOf = (revision: number, position: number): number => revision * MAX_PASSAGES + position;
export const splitPlace = (place: number) => ({
  revision: Math.floor(place / MAX_PASSAGES),
  position: place % MAX_PASSAGES,
});

/** The places with the highest scores, best first, without sorting them all. */
export function best(scores: Map<number, number>, limit: number): number[] {
  const top: [number, number][] = [];
  scores.forEach((score, place) => {
    const beats = ([other, its]: [number, number]) => score > its || (score === its && place < other);
    const last = top[limit - 1];
    if (last && !beats(last)) return;
    const index = top.findIndex(beats);
    top.splice(index === -1 ? top.length : index, 0, [place, score]);
    top.length = Math.min(top.length, limit);
  });
  return top.map(([place]) => place);
}

/** Small, so that the first of one ranking beats a passage that is only middling in both. */
const DAMPING = 2;

/** Reciprocal rank fusion. The sort is stable, so ties go to the first ranking. */
export function fuse(rankings: number[][]): number[] {
  const scores = new Map<number, number>();
  for (const ranking of rankings) {
    for (const [rank, place] of ranking.entries()) scores.set(place, (scores.get(place) ?? 0) + 1 / (DAMPING + rank));
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([place]) => place);
}
