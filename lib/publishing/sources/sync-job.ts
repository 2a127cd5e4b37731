import { and, eq, isNull, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { visits } from "@/db/schema/sources";
import { loadAgent } from "@/lib/agents/load-agent";
import { loadVersion } from "@/lib/agents/load-version";
import { pagesOf } from "@/lib/definition/source-pages";
import { siteOf } from "@/lib/knowledge/sources/crawl/addresses";
import { crawlSource } from "@/lib/knowledge/sources/crawl/crawl-source";
import { CrawlFailed, Overtaken, Run } from "@/lib/knowledge/sources/crawl/run";
import { visitsOf } from "@/lib/knowledge/sources/load-source";
import { inDays, sendSync, syncRequested } from "@/lib/knowledge/sources/queue-sync";
import { unpublishedPages } from "@/lib/knowledge/sources/read-sources";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { inBatches } from "@/lib/platform/in-batches";
import { defineJob } from "@/lib/platform/jobs/job";
import { playCriticalCases } from "@/lib/publishing/play-critical-cases";
import { publishAgent } from "@/lib/publishing/publish-agent";
import type { Admin } from "@/lib/workspaces/actor";
import { emailAdmins } from "./email-admins";

const MAX_ATTEMPTS = 6;
const CASES_MS = 600_000;

/** Publishes the source's pages alone, if the owner chose that. Returns why they were refused. */
async function goLive(admin: Admin, run: Run): Promise<Localized | undefined> {
  // Read again, since the switch may have been moved during the crawl.
  const { id, agentId, autoPublish, syncedAt } = await run.update({ heldBack: null });
  const agent = await loadAgent(admin, agentId);
  if (!autoPublish || agent.publishedVersion === null || !(await unpublishedPages(agent, id))) return undefined;
  const live = await loadVersion(agentId, agent.publishedVersion);
  // Someone has published a version without this site, and a sync must not undo that.
  if (syncedAt && pagesOf(live.documents, id).length === 0) return texts.sources.notLive;
  try {
    await playCriticalCases(admin, agentId, id, { patienceMs: CASES_MS, signal: run.signal });
    await publishAgent(admin, agentId, undefined, { only: id, note: texts.sources.note[live.language] });
    return undefined;
  } catch (error) {
    if (error instanceof AppError) return error.firstProblem;
    throw error;
  }
}

/** Only the addresses with a reason are of use after a crawl. */
function forgetVisits(run: Run): Promise<number> {
  const done = and(visitsOf(run.source), isNull(visits.reason));
  const some = sql`ctid = any(array(select ctid from ${visits} where ${done} limit 50))`;
  const batch = () => db().delete(visits).where(some).returning({ position: visits.position });
  return inBatches(async () => (await run.step(batch)).length);
}

const ended = { runner: null, progress: null };

async function succeed(admin: Admin, run: Run, mayEmail: boolean): Promise<void> {
  const heldBack = await goLive(admin, run);
  const waiting = await unpublishedPages(await loadAgent(admin, run.source.agentId), run.source.id);
  await forgetVisits(run);
  await db().transaction(async (tx) => {
    const source = await run.update({ ...ended, status: "ready", error: null, heldBack, syncedAt: new Date() }, tx);
    if (mayEmail && waiting) await emailAdmins(tx, source, "waiting", heldBack ?? texts.sources.email.changes(waiting));
  });
}

/** It is tried again the next day, and only the first failure in a row is emailed. */
async function fail(run: Run, error: Localized, mayEmail: boolean): Promise<void> {
  await forgetVisits(run);
  await db().transaction(async (tx) => {
    const source = await run.update({ ...ended, status: "failed", error, nextSyncAt: inDays(1) }, tx);
    if (mayEmail && !run.source.error) await emailAdmins(tx, source, "failed", error);
  });
}

export const syncJob = defineJob({
  ...syncRequested,
  // More retries than attempts at crawling, so that one is left to record the failure.
  retries: MAX_ATTEMPTS + 2,
  concurrency: 2,
  async run(data, { attempt, signal }) {
    const run = await Run.claim(data, signal);
    const [agent] = await db()
      .select({ workspaceId: agents.workspaceId })
      .from(agents)
      .where(eq(agents.id, data.agentId));
    if (!run || !agent) return;
    const admin: Admin = { ...agent, role: "admin", name: siteOf(run.source.url) };

    async function sync(run: Run): Promise<void> {
      try {
        if (attempt > MAX_ATTEMPTS) throw new CrawlFailed(texts.sources.interrupted);
        if (await crawlSource(admin, run)) await succeed(admin, run, data.mayEmail);
        else await sendSync(data);
      } catch (error) {
        if (error instanceof CrawlFailed) await fail(run, error.reason, data.mayEmail);
        else if (error instanceof AppError) await fail(run, error.localized, data.mayEmail);
        else throw error;
      }
    }
    await sync(run).catch((error) => {
      if (!(error instanceof Overtaken)) throw error;
    });
  },
});
