import type { Delivery } from "@/lib/notifications/views";

export const payloadOf = (type: Delivery["event"], data: object): string =>
  JSON.stringify({ type, timestamp: new Date().toISOString(), data });
