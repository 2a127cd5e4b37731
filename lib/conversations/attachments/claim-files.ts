import { and, eq, inArray, isNull, or } from "drizzle-orm";
import { z } from "zod";
import { attachments } from "@/db/schema/attachments";
import type { Locked } from "@/db/schema/conversations";
import { texts } from "@/lib/language/texts";
import { AppError, invalid } from "@/lib/platform/errors";
import { MAX_FILES_PER_MESSAGE } from "@/lib/protocol/files";
import type { FilePart } from "@/lib/protocol/parts";
import { filePath } from "./links";

export const fileIdsSchema = z
  .array(z.string().max(128))
  .max(MAX_FILES_PER_MESSAGE)
  .transform((ids) => [...new Set(ids)]);

/** For each side, so that a customer cannot use up the team's. */
const MAX_PER_CONVERSATION = 50;

/**
 * Makes one side's own uploads part of the conversation, where the other side can read them. Any other id is
 * refused at the path that `pathOf` gives it, which undoes the transaction.
 */
export async function claimFiles(
  { tx, row }: Locked,
  side: "customer" | "team",
  ids: string[],
  pathOf: (index: number) => string = () => "",
): Promise<FilePart[]> {
  if (ids.length === 0) return [];
  const { id, name, mediaType, agentId, customerId, conversationId, sent } = attachments;
  const ofSide = and(eq(agentId, row.agentId), side === "team" ? isNull(customerId) : eq(customerId, row.customerId));
  const isHere = eq(conversationId, row.id);
  const claimed = await tx
    .update(attachments)
    .set({ conversationId: row.id, sent: true })
    .where(and(inArray(id, ids), ofSide, or(isHere, isNull(conversationId))))
    .returning({ id, name, mediaType });

  if ((await tx.$count(attachments, and(isHere, ofSide, eq(sent, true)))) > MAX_PER_CONVERSATION) {
    throw new AppError("invalid_request", texts.conversations.files.tooMany({ max: MAX_PER_CONVERSATION }));
  }
  return ids.map((wanted, index) => {
    const file = claimed.find((other) => other.id === wanted);
    if (!file) throw invalid([{ path: pathOf(index), message: texts.conversations.files.notUploaded }]);
    return { type: "file", ...file, url: filePath(file.id) };
  });
}
