import { and, desc, eq, lt } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { versions } from "@/db/schema/agents";
import { type PageQuery, toPage } from "@/lib/platform/page";
import { parse } from "@/lib/platform/parse";
import type { Page } from "@/lib/protocol/conversation";
import type { Admin } from "@/lib/workspaces/actor";
import type { VersionSummary, VersionView } from "./agent-view";
import { loadAgent } from "./load-agent";
import { loadVersionRow } from "./load-version";

export const versionNumberSchema = z.coerce.number().pipe(z.int32());
const cursorSchema = z.object({ cursor: versionNumberSchema.optional() });

type SummaryRow = Omit<typeof versions.$inferSelect, "agentId" | "definition">;

function summaryOf({ number, publishedBy, note, override, createdAt }: SummaryRow): VersionSummary {
  return { version: number, publishedBy, note, override, createdAt: createdAt.toISOString() };
}

/** Newest first. */
export async function listVersions(admin: Admin, agentId: string, query: PageQuery): Promise<Page<VersionSummary>> {
  await loadAgent(admin, agentId);
  const { cursor } = parse(cursorSchema, query);
  const { number, publishedBy, note, override, createdAt } = versions;
  const rows = await db()
    .select({ number, publishedBy, note, override, createdAt })
    .from(versions)
    .where(and(eq(versions.agentId, agentId), cursor === undefined ? undefined : lt(number, cursor)))
    .orderBy(desc(number))
    .limit(query.limit + 1);
  return toPage(rows, query, (row) => String(row.number), summaryOf);
}

export async function readVersion(admin: Admin, agentId: string, number: number): Promise<VersionView> {
  await loadAgent(admin, agentId);
  const row = await loadVersionRow(agentId, number);
  return { ...summaryOf(row), definition: row.definition };
}
