import { z } from "zod";
import { messageSchema, nameSchema, sentenceSchema } from "./common";

export const weekdays = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

const clock = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/);

/** In the agent's time zone. */
export const openingHoursSchema = z.strictObject({
  weekly: z.array(z.strictObject({ day: z.enum(weekdays), from: clock, to: clock })).max(50),
  holidays: z.array(z.iso.date()).max(500).default([]),
});

export const handoffSchema = z.strictObject({
  reasons: z
    .array(z.strictObject({ name: nameSchema, when: sentenceSchema, message: messageSchema.optional() }))
    .max(50)
    .default([]),
  message: messageSchema.optional(),
  hours: openingHoursSchema.optional(),
});

export type OpeningHours = z.infer<typeof openingHoursSchema>;
