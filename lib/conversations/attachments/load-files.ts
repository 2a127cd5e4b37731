import { and, eq, inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { attachments, fileColumns } from "@/db/schema/attachments";
import type { IncomingFile } from "./read-upload";

/** For a channel that sends a message's files themselves rather than links to them. */
export async function loadFiles(agentId: string, ids: string[]): Promise<IncomingFile[]> {
  if (ids.length === 0) return [];
  const rows = await db()
    .select(fileColumns)
    .from(attachments)
    .where(and(eq(attachments.agentId, agentId), inArray(attachments.id, ids)))
    .orderBy(attachments.createdAt);
  return rows.map(({ base64, ...file }) => ({ ...file, bytes: Buffer.from(base64, "base64") }));
}
