import { z } from "zod";
import { periods } from "@/lib/analytics/overview/views";

/** Every conversation has exactly one. */
export const outcomes = ["resolved", "handedOff", "abandoned", "open"] as const;
export type Outcome = (typeof outcomes)[number];

/** The figures that have conversations behind them. */
const listedFigures = [
  "conversations",
  ...outcomes,
  "helped",
  "notHelped",
  "firstReply",
  "resolution",
  "awaitingTeam",
  "cost",
] as const;
export type ListedFigure = (typeof listedFigures)[number];

export const resultsQuerySchema = z.object({
  days: z.enum(periods).default("7"),
  until: z.iso
    .date()
    .regex(/^2/)
    .optional()
    .describe("The period's last day. Today by default, and in place of any later day."),
});
export type ResultsQuery = z.infer<typeof resultsQuerySchema>;

export const listQuerySchema = resultsQuerySchema.extend({
  figure: z.enum(listedFigures).default("conversations"),
  period: z.enum(["current", "previous"]).default("current"),
});
export type ListQuery = z.infer<typeof listQuerySchema>;

const count = z.int();

const teamTimeSchema = z.object({
  medianSeconds: z.number().nullable().describe("From the first handoff, by the clock: closed hours count."),
  count,
});

const periodSchema = z.object({
  firstDay: z.iso.date(),
  lastDay: z.iso.date(),
  from: z.iso.datetime(),
  to: z.iso.datetime().describe("Not included."),
  conversations: count,
  resolved: count,
  handedOff: count,
  abandoned: count,
  open: count,
  helped: count,
  notHelped: count,
  firstReply: teamTimeSchema,
  resolution: teamTimeSchema,
  awaitingTeam: count.describe("Handed off, and the team never replied."),
  records: count,
  tokens: z.object({ input: count, cachedInput: count.describe("Part of `input`."), output: count }),
  cost: z.number().nullable().describe("Null when tokens were spent and no prices are set."),
});
export type PeriodResults = z.infer<typeof periodSchema>;

export const resultsSchema = z.object({
  timeZone: z.string(),
  currency: z.string().nullable(),
  isPartial: z.boolean().describe("The period ends today, so the previous one stops at this time of day too."),
  current: periodSchema,
  previous: periodSchema,
});
export type Results = z.infer<typeof resultsSchema>;
