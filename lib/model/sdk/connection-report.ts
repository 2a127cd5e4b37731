import { z } from "zod";

/** What "Test connection" found out about a provider. */
export const connectionReportSchema = z.discriminatedUnion("ok", [
  z.object({
    ok: z.literal(true),
    /** How long a short reply took. */
    latencyMs: z.number(),
    streams: z.boolean(),
    callsTools: z.boolean(),
    jsonSchema: z.boolean(),
  }),
  z.object({ ok: z.literal(false), error: z.string() }),
]);

export type ConnectionReport = z.infer<typeof connectionReportSchema>;
