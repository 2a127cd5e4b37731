import { type AnyColumn, and, eq, or, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { identities } from "@/db/schema/contacts";
import { conversations, messages, notes } from "@/db/schema/conversations";
import { isKin, kin, sameCustomer } from "@/lib/contacts/read-contacts";
import { VISITOR_CODE_LENGTH, visitorWord } from "@/lib/inbox/vocabulary";
import { holds, indexHolds } from "@/lib/platform/word-search";
import { inOrder, type Selection } from "./filters";

/** How many conversations are read in order, as multiples of the page, before the index is asked. */
const DEPTHS = [4, 40];

/** The words are a visitor's name as the inbox shows it, the start of that name's code, or the whole code alone. */
function namesVisitor(customerId: AnyColumn, words: string[]) {
  const isNamed = Object.values(visitorWord).some((word) => word.toLowerCase() === words[0]);
  const [code = "", ...others] = isNamed ? words.slice(1) : words;
  if (others.length > 0 || !code || (!isNamed && code.length !== VISITOR_CODE_LENGTH)) return sql`false`;
  // A literal, or the index would not be matched.
  const length = sql.raw(`${VISITOR_CODE_LENGTH}`);
  return sql`(right(${customerId}, ${length}) like ${`${code}%`} and ${customerId} like 'visitor%')`;
}

function amongFirst(selection: Selection, depth: number, words: string[], limit: number) {
  const first = inOrder(selection).limit(depth).as("first");
  const isCustomer = or(holds(first.searchText, words), namesVisitor(first.customerId, words));
  // A scalar subquery rather than `exists`, which the planner may answer by scanning every message.
  const mentions = (table: typeof messages | typeof notes) =>
    db()
      .select({ found: sql`true` })
      .from(table)
      .where(and(eq(table.conversationId, first.id), holds(table.searchText, words)))
      .limit(1);
  const isContact = db()
    .select({ found: sql`true` })
    .from(identities)
    .innerJoin(kin, isKin)
    .where(and(sameCustomer(identities, first), holds(kin.searchText, words)))
    .limit(1);
  return db()
    .select({ id: first.id, at: first.at })
    .from(first)
    .where(sql`${isCustomer} or ${isContact} or ${mentions(messages)} or ${mentions(notes)}`)
    .orderBy(selection.direction(first.at), selection.direction(first.id))
    .limit(limit);
}

function byIndex(selection: Selection, words: string[], limit: number) {
  const mentioning = (table: typeof messages | typeof notes) =>
    db().select({ id: table.conversationId }).from(table).where(indexHolds(table.searchText, words));
  const named = db()
    .select({ id: conversations.id })
    .from(conversations)
    .where(
      or(
        and(sql`${conversations.searchText} <> ''`, indexHolds(conversations.searchText, words)),
        namesVisitor(conversations.customerId, words),
      ),
    );
  const ofContacts = db()
    .select({ id: conversations.id })
    .from(kin)
    .innerJoin(identities, isKin)
    .innerJoin(conversations, sameCustomer(conversations, identities))
    .where(and(sql`${kin.searchText} <> ''`, indexHolds(kin.searchText, words)));
  const found = sql`array(${mentioning(messages)} union ${mentioning(notes)} union ${named} union ${ofContacts})`;
  return inOrder(selection, sql`${conversations.id} = any(${found})`).limit(limit);
}

/**
 * The first conversations in which one message, one note or an identity of the contact holds every word. It scans the
 * top of the list first, which is fastest for a common word, and falls back on the index, fastest for a rare one.
 */
export async function search(selection: Selection, words: string[], limit: number) {
  if (words.length === 0) return [];
  for (const depth of DEPTHS.map((times) => times * limit)) {
    const [found, beyond] = await Promise.all([
      amongFirst(selection, depth, words, limit),
      inOrder(selection).offset(depth).limit(1),
    ]);
    if (found.length === limit || beyond.length === 0) return found;
    if (found.length < limit / 10) break;
  }
  return byIndex(selection, words, limit);
}
