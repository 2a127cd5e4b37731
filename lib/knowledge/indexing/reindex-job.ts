import { and, eq, lt } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { revisions } from "@/db/schema/knowledge";
import { readPassages } from "@/lib/knowledge/export-document";
import { revisionColumns } from "@/lib/knowledge/revisions";
import { TERMS_VERSION } from "@/lib/knowledge/search/terms";
import { defineJob } from "@/lib/platform/jobs/job";
import { readApart } from "./read-apart";
import { saveTerms } from "./store";

/** Indexes a document's passages by today's terms. Its older terms stay, so it can be found all the while. */
export const reindexJob = defineJob({
  name: "reindex-document",
  data: z.object({ revisionId: z.string() }),
  retries: 3,
  async run({ revisionId }, { signal }) {
    const outdated = and(eq(revisions.id, revisionId), lt(revisions.termsVersion, TERMS_VERSION));
    const [revision] = await db().select(revisionColumns).from(revisions).where(outdated);
    if (!revision) return;

    const { title, characters } = revision;
    const bytes = Buffer.from(
      JSON.stringify({ title, characters, excerpt: "", passages: await readPassages(revision) }),
    );
    const outcome = await readApart({ format: "exported", title, bytes }, signal);
    if ("error" in outcome) throw new Error(`The revision ${revisionId} could not be indexed again.`);
    await saveTerms(revision, outcome.index, signal);
    await db().update(revisions).set({ termsVersion: TERMS_VERSION }).where(outdated);
  },
});
