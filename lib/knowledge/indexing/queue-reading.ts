import { and, eq, inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { revisions } from "@/db/schema/knowledge";
import { unpackedSize } from "@/lib/knowledge/reading/archive";
import type { Revision } from "@/lib/knowledge/revisions";
import { sendJob } from "@/lib/platform/jobs/send-job";
import { type HowToRead, indexJob, indexSmallJob } from "./index-job";

/**
 * A file of either size takes about a second to index. Office files get the larger bound because they unpack mostly to
 * markup.
 */
const SMALL_BYTES = 100_000;
const SMALL_UNPACKED_BYTES = 1_000_000;

function isSmall(bytes: Buffer, { format }: HowToRead): boolean {
  if (format !== "docx" && format !== "xlsx") return bytes.length <= SMALL_BYTES;
  try {
    return bytes.length <= SMALL_UNPACKED_BYTES && unpackedSize(bytes) <= SMALL_UNPACKED_BYTES;
  } catch {
    // A damaged archive counts as small, since the reader will refuse it quickly.
    return true;
  }
}

function countWaitingInWorkspace(agentId: string): Promise<number> {
  const workspace = db().select({ id: agents.workspaceId }).from(agents).where(eq(agents.id, agentId));
  const siblings = db().select({ id: agents.id }).from(agents).where(inArray(agents.workspaceId, workspace));
  return db().$count(revisions, and(inArray(revisions.agentId, siblings), eq(revisions.status, "processing")));
}

/** Workspaces take turns: one's first file goes ahead of another's second. */
export async function queueReading({ id, agentId }: Revision, bytes: Buffer, how: HowToRead): Promise<void> {
  const priority = -(await countWaitingInWorkspace(agentId));
  await sendJob(isSmall(bytes, how) ? indexSmallJob : indexJob, { revisionId: id, ...how }, { priority });
}
