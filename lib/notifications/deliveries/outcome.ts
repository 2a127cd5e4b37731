import { z } from "zod";
import type { deliveries } from "@/db/schema/notifications";
import type { Localized } from "@/lib/language/languages";

export type DeliveryRow = typeof deliveries.$inferSelect;

/** No `error` means that it arrived. After a `final` one, only a person tries again. `waitSeconds` is the receiver's wish. */
export type Outcome = { error?: Localized; final?: boolean; waitSeconds?: number; recipient?: string };

/** The job that follows each attempt to email a customer. Conversations run it. */
export const replyAttempted = { name: "note-reply-email", data: z.object({ id: z.string() }) };
