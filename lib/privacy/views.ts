import { z } from "zod";
import { texts } from "@/lib/language/texts";

const MAX_RETENTION_DAYS = 3650;

const outOfRange = texts.privacy.outOfRange({ max: MAX_RETENTION_DAYS });

export const daysSchema = z
  .number()
  .refine((days) => Number.isInteger(days) && days >= 1 && days <= MAX_RETENTION_DAYS, {
    params: { localized: outOfRange },
  });

/** Null keeps conversations for ever. */
export const retentionSchema = z.strictObject({ days: daysSchema.nullable() });
export type Retention = z.infer<typeof retentionSchema>;

export const retentionPreviewSchema = z.object({ conversations: z.int(), stillWaiting: z.int() });
export type RetentionPreview = z.infer<typeof retentionPreviewSchema>;

export const erasurePreviewSchema = z.object({
  /** Null for an anonymous visitor. */
  userId: z.string().nullable(),
  joined: z.int().describe("How many other identities their contact has, which are erased too."),
  agents: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      conversations: z.int(),
      open: z.int(),
      cases: z.int(),
      records: z.int(),
    }),
  ),
});
export type ErasurePreview = z.infer<typeof erasurePreviewSchema>;

export const erasedSchema = z.object({ conversations: z.int() });
export type Erased = z.infer<typeof erasedSchema>;
