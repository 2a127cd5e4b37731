import { z } from "zod";

export const periods = ["7", "30", "90"] as const;

export const overviewQuerySchema = z.object({ days: z.enum(periods).default("30") });

const count = z.int();
const ms = z.int().nullable().describe("To two significant figures.");

const figuresSchema = z.object({
  conversations: count,
  handedOff: count,
  replies: count,
  limited: count,
  unreviewed: count,
  procedures: count,
  cardsAccepted: count,
  cardsRejected: count,
  cardsUnanswered: count,
  ratedUp: count,
  ratedDown: count,
  inputTokens: count,
  outputTokens: count,
  medianMs: ms,
  p95Ms: ms,
});

export const overviewSchema = z.object({
  timeZone: z.string(),
  total: figuresSchema,
  /** Every day of the period, oldest first. */
  days: z.array(figuresSchema.extend({ date: z.iso.date() })),
  handoffs: z.array(z.object({ cause: z.string(), count, reasons: z.array(z.object({ reason: z.string(), count })) })),
  limits: z.array(z.object({ limit: z.string(), name: z.string(), fix: count, replace: count, handoff: count })),
  /** The replies in which it passed the conversation to each other agent, or got it from that one. */
  transfers: z.array(z.object({ agentId: z.string(), name: z.string(), sent: count, received: count })),
  procedures: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      entered: count,
      done: count,
      failed: count,
      handedOff: count,
      abandoned: count,
      abandonedAt: z.array(z.object({ number: z.int(), text: z.string(), count })),
    }),
  ),
});

export type Figures = z.infer<typeof figuresSchema>;
export type Overview = z.infer<typeof overviewSchema>;
