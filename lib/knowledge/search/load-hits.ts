import { and, eq, or } from "drizzle-orm";
import { db } from "@/db/client";
import { passages } from "@/db/schema/knowledge";
import type { Source } from "@/lib/engine/ports";
import type { Hit } from "@/lib/knowledge/views";
import type { Corpus, Searchable } from "./corpus";
import { placeOf, splitPlace } from "./ranking";

export const sourceOf = ({ documentId, title, url }: Searchable): Source => ({
  documentId,
  title,
  ...(url && { url }),
});

export async function loadHits({ agentId, revisions }: Corpus, places: number[]): Promise<Hit[]> {
  if (places.length === 0) return [];
  // The whole key in each alternative, so that each is one probe of the index.
  const wanted = places
    .map(splitPlace)
    .map(({ revision, position }) =>
      and(eq(passages.agentId, agentId), eq(passages.revision, revision), eq(passages.position, position)),
    );
  const rows = await db()
    .select()
    .from(passages)
    .where(or(...wanted));
  return places.flatMap((place) => {
    const row = rows.find(({ revision, position }) => placeOf(revision, position) === place);
    const revision = revisions.find(({ key }) => key === row?.revision);
    return row && revision ? [{ ...sourceOf(revision), text: row.content }] : [];
  });
}
