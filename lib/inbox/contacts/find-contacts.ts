import { and, eq, exists, gt, sql } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { type IdentityRow, identities } from "@/db/schema/contacts";
import { conversations } from "@/db/schema/conversations";
import {
  describeContacts,
  inContacts,
  isKin,
  kin,
  ofContact,
  sameCustomer,
  selectIdentities,
} from "@/lib/contacts/read-contacts";
import { type Contact, contactSummary } from "@/lib/contacts/views";
import { inWorkspace } from "@/lib/conversations/store/in-workspace";
import { searchWords } from "@/lib/language/text";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import { pageQuerySchema, toPage } from "@/lib/platform/page";
import { indexHolds } from "@/lib/platform/word-search";
import type { Actor } from "@/lib/workspaces/actor";

export const contactsQuerySchema = pageQuerySchema.extend({
  q: z.string().max(200).optional().describe("The start of words of a name or email, or any part of a phone."),
});

const contactNotFound = () => notFound(texts.contacts.theContact);

/** A condition on `identities`. A limited teammate sees a contact if they see one of its conversations. */
export function inSight(actor: Actor) {
  const seen = db()
    .select({ id: conversations.id })
    .from(kin)
    .innerJoin(conversations, sameCustomer(conversations, kin))
    .where(and(isKin, inWorkspace(actor)));
  return and(eq(identities.workspaceId, actor.workspaceId), actor.onlyTeamIds && exists(seen));
}

export const identitiesOf = (database: Database, actor: Actor, contactIds: string[]) =>
  selectIdentities(database, and(inContacts(actor.workspaceId, contactIds), inSight(actor)));

export function requireContact(rows: IdentityRow[], id: string): [IdentityRow, ...IdentityRow[]] {
  const [oldest, ...rest] = ofContact(rows, id);
  if (!oldest) throw contactNotFound();
  return [oldest, ...rest];
}

export async function getContact(actor: Actor, id: string): Promise<Contact> {
  const [contact] = await describeContacts(await identitiesOf(db(), actor, [id]));
  if (!contact) throw contactNotFound();
  return contact;
}

export async function listContacts(actor: Actor, query: z.infer<typeof contactsQuerySchema>) {
  const words = searchWords(query.q ?? "");
  const isFound = words.length > 0 ? indexHolds(identities.searchText, words) : sql`false`;
  const found = await db()
    .selectDistinct({ id: identities.contactId })
    .from(identities)
    .where(
      and(
        inSight(actor),
        query.q ? and(sql`${identities.searchText} <> ''`, isFound) : undefined,
        query.cursor ? gt(identities.contactId, query.cursor) : undefined,
      ),
    )
    .orderBy(identities.contactId)
    .limit(query.limit + 1);
  const ids = found.map(({ id }) => id);
  const rows = await identitiesOf(db(), actor, ids);
  return toPage(ids, query, String, (id) => contactSummary(id, ofContact(rows, id)));
}
