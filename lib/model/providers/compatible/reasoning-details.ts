import { z } from "zod";
import { wireId } from "@/lib/model/providers/wire-id";

// OpenRouter streams a model's reasoning as `reasoning_details`, and wants it back on the message that made the calls.

export const detailSchema = z.record(z.string(), z.json());
export type Detail = z.infer<typeof detailSchema>;

/** The field that comes in pieces, by type. Encrypted blocks come whole. */
const STREAMED: Record<string, string> = { "reasoning.text": "text", "reasoning.summary": "summary" };

/**
 * Whole blocks, because a signature holds only for all of its text. A block that belongs to a call has that call's id,
 * which is changed to the one that the call is sent back with.
 */
export function assembleDetails(pieces: Detail[], calls: { givenId?: string | null; id: string }[]): Detail[] {
  const callIds = new Map<unknown, string>(calls.map(({ givenId, id }) => [givenId, wireId(id)]));
  const blocks: Detail[] = [];
  for (const piece of pieces) {
    const last = blocks.at(-1);
    const field = STREAMED[String(piece.type)];
    if (field && last && last.type === piece.type && last.index === piece.index && !last.signature) {
      const given = Object.fromEntries(Object.entries(piece).filter(([, value]) => value));
      Object.assign(last, given, { [field]: `${last[field] ?? ""}${piece[field] ?? ""}` });
    } else blocks.push({ ...piece });
  }
  return blocks.map((block) => (block.id ? { ...block, id: callIds.get(block.id) ?? block.id } : block));
}
