import { and, type Column, gte, lt, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { conversations } from "@/db/schema/conversations";
import { inWorkspace, withAgent } from "@/lib/conversations/store/in-workspace";
import { DAY_MS } from "@/lib/definition/template/dates";
import { texts } from "@/lib/language/texts";
import { dayOrTimeSchema, isDay } from "@/lib/platform/fields";
import { customerShape, findCustomer, isPerson, oneWay, type Person } from "@/lib/privacy/find-customer";
import type { Admin } from "@/lib/workspaces/actor";

const moment = (dayOffset: number) =>
  dayOrTimeSchema.transform((text) => new Date(Date.parse(text) + (isDay(text) ? dayOffset : 0))).optional();

export const layoutShape = {
  format: z.enum(["csv", "json"]).default("csv"),
  delimiter: z.enum(["comma", "semicolon"]).default("comma"),
};

export const exportQuerySchema = z
  .object({
    ...layoutShape,
    agentId: z.string().max(64).optional(),
    ...customerShape,
    from: moment(0),
    /** A day, in UTC, is included whole. A time is the first one left out. */
    to: moment(DAY_MS),
  })
  .refine(({ from, to }) => !(from && to && from >= to), {
    path: ["to"],
    params: { localized: texts.privacy.backwards },
  })
  .refine(({ conversationId, userId }) => !(conversationId && userId), { params: { localized: oneWay } });
export type ExportQuery = z.infer<typeof exportQuerySchema>;

/** A query whose customer, if it names one, has been found. */
export type Selection = ExportQuery & { person?: Person };

export async function toSelection(admin: Admin, query: ExportQuery): Promise<Selection> {
  if (!query.conversationId && !query.userId) return query;
  return { ...query, person: await findCustomer(admin, query, query.agentId ? [query.agentId] : undefined) };
}

export const matching = (admin: Admin, { agentId, person, from, to }: Selection, time: Column) =>
  and(
    inWorkspace(admin),
    agentId ? withAgent(agentId) : undefined,
    person && isPerson(conversations, person),
    from && gte(time, from),
    to && lt(time, to),
  );

export type Place = { at: Date; id: string };

/** The rows past the last batch, in order of time and id. */
export const after = (last: Place | undefined, time: Column, id: Column): SQL | undefined =>
  last && sql`(${time}, ${id}) > (${last.at.toISOString()}::timestamptz, ${last.id})`;
