import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { revisions } from "@/db/schema/knowledge";
import { embedLater } from "@/lib/knowledge/meaning/embed-job";
import { formats } from "@/lib/knowledge/reading/format-of";
import { refusals } from "@/lib/knowledge/reading/refusals";
import { type Revision, revisionColumns } from "@/lib/knowledge/revisions";
import { defineJob } from "@/lib/platform/jobs/job";
import { sendJob } from "@/lib/platform/jobs/send-job";
import { readApart } from "./read-apart";
import { deleteContent, deleteUpload, loadUpload, saveIndex } from "./store";
import { tidyJob } from "./tidy-job";

const MAX_ATTEMPTS = 4;

/** What follows once a revision is both ready and in the draft. */
export async function followUp({ agentId, documentId, key }: Revision): Promise<void> {
  await embedLater(agentId);
  await sendJob(tidyJob, { agentId, documentId, through: key });
}

export type HowToRead = Omit<z.infer<typeof indexJob.data>, "revisionId">;

export const indexJob = defineJob({
  name: "index-document",
  data: z.object({
    revisionId: z.string(),
    format: z.enum([...formats, "exported"]),
    url: z.string().optional(),
    charset: z.string().optional(),
    usePageTitle: z.boolean().optional(),
  }),
  // More retries than attempts at reading, so that one is left to record the failure.
  retries: MAX_ATTEMPTS * 2,
  async run({ revisionId, ...how }, { attempt, signal }) {
    const waiting = and(eq(revisions.id, revisionId), eq(revisions.status, "processing"));
    const [revision] = await db().select(revisionColumns).from(revisions).where(waiting);
    if (!revision) return;

    const outcome =
      attempt > MAX_ATTEMPTS
        ? { error: refusals.interrupted }
        : await readApart({ ...how, title: revision.title, bytes: await loadUpload(revision) }, signal);
    if ("error" in outcome) {
      const failed = await db()
        .update(revisions)
        .set({ status: "failed", error: outcome.error })
        .where(waiting)
        .returning({ id: revisions.id });
      if (failed.length > 0) await deleteContent(revision);
    } else if (await saveIndex(revision, outcome.index, signal)) {
      await deleteUpload(revision);
      await followUp(revision);
    } else {
      await deleteContent(revision);
    }
  },
});

/** The same work in a queue of its own, where no large file is ever ahead. */
export const indexSmallJob = defineJob({ ...indexJob, name: "index-small-document" });
