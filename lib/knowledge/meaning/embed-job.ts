import { and, eq, gte, ne } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { passages, revisions, vectors } from "@/db/schema/knowledge";
import { dailyBudgetOf, todaysTokens } from "@/lib/agents/daily-tokens";
import { loadVersion } from "@/lib/agents/load-version";
import { explainFailure } from "@/lib/engine/consult-model";
import { findRevisions, type Revision } from "@/lib/knowledge/revisions";
import { defineJob } from "@/lib/platform/jobs/job";
import { sendJob } from "@/lib/platform/jobs/send-job";
import { DAY, take } from "@/lib/platform/rate-limit";
import { recordProviderError } from "@/lib/providers/health";
import { providerChanged } from "@/lib/providers/save-provider";
import { type Embedder, loadEmbedder } from "./embedder";

const BATCH = 32;
/** Each search compares every vector, so the rest of a longer document is found by its words alone. */
const MAX_EMBEDDED_PASSAGES = 160 * BATCH;

async function embedRevision(
  revision: Revision,
  embedder: Embedder,
  budget: number | undefined,
  signal: AbortSignal,
): Promise<void> {
  const { agentId, key } = revision;
  const own = and(eq(vectors.agentId, agentId), eq(vectors.revision, key));
  const done = await db()
    .select({ position: vectors.position })
    .from(vectors)
    .where(and(own, eq(vectors.embedder, embedder.id)));

  for (
    let position = done.length * BATCH;
    position < Math.min(revision.passages, MAX_EMBEDDED_PASSAGES);
    position += BATCH
  ) {
    const rows = await db()
      .select({ content: passages.content })
      .from(passages)
      .where(and(eq(passages.agentId, agentId), eq(passages.revision, key), gte(passages.position, position)))
      .orderBy(passages.position)
      .limit(BATCH);
    if (rows.length === 0) return;
    // Half of the day's tokens is kept for customers. A search on a later day asks for the rest.
    if (budget !== undefined && (await take([todaysTokens(agentId, budget / 2)], 0, DAY))) return;
    const found = await embedder.embed(
      agentId,
      rows.map(({ content }) => `${revision.title}\n${content}`),
      signal,
    );
    const bytes = Buffer.concat(found.map(({ buffer }) => new Uint8Array(buffer)));
    const block = { dimensions: bytes.length / rows.length, content: bytes.toString("base64") };
    await db()
      .insert(vectors)
      .values({ agentId, revision: key, embedder: embedder.id, position, ...block })
      .onConflictDoNothing();
  }
  await db().update(revisions).set({ embeddedWith: embedder.id }).where(eq(revisions.id, revision.id));
  await db()
    .delete(vectors)
    .where(and(own, ne(vectors.embedder, embedder.id)));
}

/** Embeds whatever the draft and the live version lack for the workspace's present model. */
export const embedJob = defineJob({
  name: "embed-documents",
  data: z.object({ agentId: z.string() }),
  async run({ agentId }, { signal }) {
    const [agent] = await db().select().from(agents).where(eq(agents.id, agentId));
    const embedder = agent && (await loadEmbedder(agent.workspaceId));
    if (!embedder) return;
    const live = agent.publishedVersion === null ? agent.draft : await loadVersion(agentId, agent.publishedVersion);
    const reporting: Embedder = {
      ...embedder,
      embed: (...request) =>
        embedder.embed(...request).catch(async (error) => {
          const message = `${embedder.model}: ${explainFailure(error, live.language)}`;
          if (!signal.aborted) await recordProviderError(agent.workspaceId, message);
          throw error;
        }),
    };
    for (const revision of new Set(await findRevisions(db(), agentId, [...live.documents, ...agent.draft.documents]))) {
      if (revision?.status !== "ready" || revision.embeddedWith === embedder.id) continue;
      await embedRevision(revision, reporting, dailyBudgetOf(live), signal);
    }
  },
});

export const embedLater = (agentId: string) => sendJob(embedJob, { agentId }, { key: agentId });

export const embedWorkspaceJob = defineJob({
  ...providerChanged,
  async run({ workspaceId }) {
    if (!(await loadEmbedder(workspaceId))) return;
    const rows = await db().select({ id: agents.id }).from(agents).where(eq(agents.workspaceId, workspaceId));
    for (const { id } of rows) await embedLater(id);
  },
});
