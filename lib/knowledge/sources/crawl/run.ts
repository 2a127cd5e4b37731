import { randomUUID } from "node:crypto";
import { and, eq, gt, isNotNull } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { type Progress, type SourceRow, sources, visits } from "@/db/schema/sources";
import { type SourceKey, theSource, visitsOf } from "@/lib/knowledge/sources/load-source";
import type { Localized } from "@/lib/language/languages";
import { givingWay } from "@/lib/platform/give-way";

const REPORT_MS = 300;
const READINGS_AT_A_TIME = 10;

export type Visit = Pick<typeof visits.$inferSelect, "position" | "url" | "outcome" | "found">;

/** The source was deleted, or its crawl was given to another instance. */
export class Overtaken extends Error {}

/** The site could not be read, so nothing changes. */
export class CrawlFailed extends Error {
  constructor(readonly reason: Localized) {
    super("The crawl failed.");
  }
}

/** One job's hold on a source, and all that it stores. */
export class Run {
  private reportedAt = 0;

  private constructor(
    readonly source: SourceRow,
    readonly signal: AbortSignal,
  ) {}

  /** Undefined if the source is not waiting for a crawl. */
  static async claim(key: SourceKey, signal: AbortSignal): Promise<Run | undefined> {
    const [source] = await db()
      .update(sources)
      .set({ runner: randomUUID() })
      .where(and(theSource(key), eq(sources.status, "processing")))
      .returning();
    return source && new Run(source, signal);
  }

  async update(values: PgUpdateSetSource<typeof sources>, database: Database = db()): Promise<SourceRow> {
    const isOurs = and(theSource(this.source), eq(sources.runner, this.source.runner ?? ""));
    const [source] = await database.update(sources).set(values).where(isOurs).returning();
    if (!source) throw new Overtaken();
    return source;
  }

  async report(progress: Progress): Promise<void> {
    if (Date.now() - this.reportedAt < REPORT_MS) return;
    this.reportedAt = Date.now();
    await this.update({ progress });
  }

  step<Result>(work: () => Promise<Result>): Promise<Result> {
    return givingWay(work, this.signal);
  }

  async save(visit: Visit & { reason?: Localized; reading?: string }): Promise<void> {
    const { agentId, id: sourceId } = this.source;
    await db()
      .insert(visits)
      .values({ agentId, sourceId, ...visit })
      .onConflictDoUpdate({ target: [visits.agentId, visits.sourceId, visits.position], set: visit });
  }

  /** What earlier runs of this crawl did. */
  visited(): Promise<Visit[]> {
    const { position, url, outcome, found } = visits;
    return db().select({ position, url, outcome, found }).from(visits).where(visitsOf(this.source)).orderBy(position);
  }

  async *readings(): AsyncGenerator<{ position: number; reading: string }> {
    const { position, reading } = visits;
    for (let after = -1; ; ) {
      const rows = await this.step(() =>
        db()
          .select({ position, reading })
          .from(visits)
          .where(and(visitsOf(this.source), isNotNull(reading), gt(position, after)))
          .orderBy(position)
          .limit(READINGS_AT_A_TIME),
      );
      if (rows.length === 0) return;
      for (const row of rows) {
        after = row.position;
        yield { position: after, reading: row.reading ?? "" };
      }
    }
  }
}
