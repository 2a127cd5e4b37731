import { z } from "zod";
import { useStored } from "../use-stored";

export const modes = ["reply", "note"] as const;
export type Mode = (typeof modes)[number];

// A text for each mode, so that switching never turns a note into a reply.
const draftSchema = z
  .object({
    mode: z.enum(modes),
    reply: z.string(),
    note: z.string(),
    files: z.array(z.object({ id: z.string(), name: z.string(), mediaType: z.string() })),
    /** The last try at sending. The same content goes again under the same id, in case the server did get it. */
    attempt: z.object({ id: z.string(), content: z.string() }).optional(),
  })
  .catch({ mode: "reply", reply: "", note: "", files: [] });
export type Draft = z.infer<typeof draftSchema>;

export const DRAFT_PREFIX = "draft:";

export const useReplyDraft = (conversationId: string) => useStored(DRAFT_PREFIX + conversationId, draftSchema);
