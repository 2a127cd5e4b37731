import type { deliveries } from "@/db/schema/notifications";
import type { Localized } from "@/lib/protocol/language";

export type DeliveryRow = typeof deliveries.$inferSelect;

/** No `error` means that it arrived. After a `final` one, only a person tries again. */
export type Outcome = { error?: Localized; final?: boolean; recipient?: string };
