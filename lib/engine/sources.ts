import { coverage } from "@/lib/checks/coverage";
import type { SourcePart } from "@/lib/protocol/parts";
import type { Source } from "./ports";

/** Text that the model had in front of it. `isBest` marks a search's first result. */
export type Consulted = Source & { text: string; isBest?: boolean };

const MAX_SOURCES = 3;

/** The documents that a reply draws on, told by the words they share, so the model cannot cite what it never read. */
export function sourcesOf(reply: string, consulted: Consulted[]): SourcePart[] {
  const scored = consulted
    .map((source) => ({ source, score: coverage(reply, source.text) }))
    .sort((a, b) => b.score - a.score);
  const least = Math.max(0.25, (scored[0]?.score ?? 0) * 0.6);
  const echoed = scored.filter(({ score }) => score >= least).map(({ source }) => source);
  // A translated or reworded answer shares no words with its source.
  const used = echoed.length > 0 ? echoed : consulted.filter(({ isBest }) => isBest);
  const parts = new Map(
    used.map(({ documentId: id, title, url }) => [id, { type: "source" as const, id, title, url }]),
  );
  return [...parts.values()].slice(0, MAX_SOURCES);
}
