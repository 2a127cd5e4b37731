import { and, eq, lt, lte } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { revisions } from "@/db/schema/knowledge";
import { findRevisions } from "@/lib/knowledge/revisions";
import { defineJob } from "@/lib/platform/jobs/job";
import { deleteContent, lockDocuments } from "./store";

/** Deletes a document's revisions up to `through` that no version has and that the draft has left behind. */
export const tidyJob = defineJob({
  name: "tidy-document",
  data: z.object({ agentId: z.string(), documentId: z.string(), through: z.int() }),
  async run({ agentId, documentId, through }) {
    const gone = await db().transaction(async (tx) => {
      const documents = await lockDocuments(tx, agentId);
      const [current] = await findRevisions(
        tx,
        agentId,
        documents.filter(({ id }) => id === documentId),
      );
      // Until its replacement has been read, the earlier revision is the only good copy.
      if (current && current.status !== "ready") return [];
      return tx
        .delete(revisions)
        .where(
          and(
            eq(revisions.agentId, agentId),
            eq(revisions.documentId, documentId),
            eq(revisions.published, false),
            lte(revisions.key, through),
            current && lt(revisions.key, current.key),
          ),
        )
        .returning({ id: revisions.id, agentId: revisions.agentId, key: revisions.key });
    });
    for (const revision of gone) await deleteContent(revision);
  },
});
