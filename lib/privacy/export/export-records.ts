import { setImmediate } from "node:timers/promises";
import { and, eq, lte, type SQL } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { records } from "@/db/schema/records";
import { type Language, languages } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";
import { customerShape, findCustomer, recordsOf } from "@/lib/privacy/find-customer";
import { filtered } from "@/lib/records/find-records";
import { recordView } from "@/lib/records/record-view";
import { type RecordView, recordFiltersSchema } from "@/lib/records/views";
import { type Actor, requireAdmin } from "@/lib/workspaces/actor";
import { download } from "./download";
import { after, layoutShape, type Place } from "./export-query";

const BATCH = 500;

/** As in the other exports, `conversationId` names a customer, which only an admin may do. */
export const recordsExportSchema = recordFiltersSchema.extend({
  ...layoutShape,
  ...customerShape,
  language: z.enum(languages).optional().describe("Of a CSV's headings and statuses. By default the request's."),
});
type Query = z.infer<typeof recordsExportSchema> & { language: Language };

async function readRecords(which: SQL | undefined, last?: Place) {
  const rows = await db()
    .select({ record: records, agent: agents.name })
    .from(records)
    .innerJoin(agents, eq(agents.id, records.agentId))
    .where(and(which, after(last, records.createdAt, records.id)))
    .orderBy(records.createdAt, records.id)
    .limit(BATCH);
  const end = rows.at(-1)?.record;
  const items = rows.map(({ record, agent }) => ({ ...recordView(record), agent }));
  return end && { items, last: { at: end.createdAt, id: end.id } };
}

/** The headings come first, so a first pass finds every field's title. */
async function findTitles(which: SQL | undefined): Promise<{ titles: string[]; last?: Place }> {
  const titles = new Set<string>();
  let last: Place | undefined;
  for (let batch = await readRecords(which); batch; batch = await readRecords(which, last)) {
    for (const { label } of batch.items.flatMap(({ fields }) => fields)) titles.add(label);
    last = batch.last;
    await setImmediate();
  }
  return { titles: [...titles], last };
}

const cellUnder = (title: string, { fields }: RecordView) =>
  fields.flatMap(({ label, text, url }) => (label === title ? [text, url].filter(Boolean).join(" ") : [])).join("\n");

/** Oldest first, with a column for each field's title. Sensitive answers are masked. */
export async function exportRecords(actor: Actor, { conversationId, userId, ...query }: Query): Promise<Response> {
  const person = (conversationId || userId) && (await findCustomer(requireAdmin(actor), { conversationId, userId }));
  const { which: matching, timeZone } = await filtered(actor, query);
  const chosen = and(matching, person ? recordsOf(person) : undefined);
  const { titles, last } = query.format === "csv" ? await findTitles(chosen) : { titles: [] };
  // A record that arrived since could have a field with no column.
  const which = and(chosen, last && lte(records.createdAt, last.at));

  const { columns: named, statuses } = textsIn(query.language).records;
  const first = [named.createdAt, named.reference, named.status, named.tool];
  const own = [...first, named.agent];
  const headingOf = (title: string) => (own.some((name) => name === title) ? `${title} (2)` : title);
  // The Swedish layout is year first, which a spreadsheet reads as a date in any language.
  const clock = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" });
  return download(
    {
      name: "records",
      read: (place) => readRecords(which, place),
      columns: [...first, ...titles.map(headingOf), named.agent],
      toRows: (record) => [
        Object.fromEntries([
          [named.createdAt, clock.format(new Date(record.createdAt))],
          [named.reference, record.reference],
          [named.status, statuses[record.status]],
          [named.tool, record.label],
          [named.agent, record.agent],
          ...titles.map((title) => [headingOf(title), cellUnder(title, record)]),
        ]),
      ],
    },
    query,
  );
}
