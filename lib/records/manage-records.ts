import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { db } from "@/db/client";
import { attachments, fileColumns } from "@/db/schema/attachments";
import { records } from "@/db/schema/records";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import type { Actor, Admin } from "@/lib/workspaces/actor";
import { seenBy } from "./find-records";
import { recordView } from "./record-view";
import type { RecordView, recordChangeSchema } from "./views";

function found<Row>([row]: Row[]): Row {
  if (!row) throw notFound(texts.records.theRecord);
  return row;
}

/** The only way to read a record's sensitive answers. */
export async function readRecord(actor: Actor, id: string): Promise<RecordView> {
  return recordView(found(await db().select().from(records).where(seenBy(actor, id))), { revealed: true });
}

export async function changeRecord(actor: Actor, id: string, change: z.infer<typeof recordChangeSchema>) {
  return recordView(found(await db().update(records).set(change).where(seenBy(actor, id)).returning()));
}

export async function deleteRecord(admin: Admin, id: string): Promise<void> {
  found(await db().delete(records).where(seenBy(admin, id)).returning({ id: records.id }));
}

export async function loadRecordFile(actor: Actor, id: string, fileId: string) {
  const rows = await db()
    .select(fileColumns)
    .from(attachments)
    .innerJoin(records, eq(records.id, attachments.recordId))
    .where(and(seenBy(actor, id), eq(attachments.id, fileId)));
  return found(rows);
}
