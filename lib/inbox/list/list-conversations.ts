import { and, desc, eq, inArray, ne, or, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations, messages, notes } from "@/db/schema/conversations";
import { hasDraft } from "@/lib/channels/outbound/drafts";
import { contactsOf } from "@/lib/contacts/read-contacts";
import { awaitsApproval } from "@/lib/inbox/approvals/deciders";
import { tagsOf } from "@/lib/inbox/tags";
import { summaryColumns, summaryView } from "@/lib/inbox/views";
import { colleaguesIn } from "@/lib/inbox/visits";
import { searchWords } from "@/lib/language/text";
import { timeCursor, toPage } from "@/lib/platform/page";
import { holds } from "@/lib/platform/word-search";
import type { Actor } from "@/lib/workspaces/actor";
import { type ConversationsQuery, inOrder, select } from "./filters";
import { previewOf } from "./preview";
import { search } from "./search";
import { unreadIn } from "./unread";

/** Each conversation with its last message, and the last message or note that holds the words searched for. */
function describe(actor: Actor, ids: string[], words: string[]) {
  // A waiting conversation shows the customer's last message, because the very last is nearly always the handoff
  // notice.
  const isTelling = or(ne(conversations.status, "waiting"), eq(messages.role, "user"));
  const last = (condition: SQL | undefined) =>
    db()
      .select({ role: messages.role, parts: messages.parts })
      .from(messages)
      .where(and(eq(messages.conversationId, conversations.id), condition))
      .orderBy(desc(messages.position))
      .limit(1);
  const latest = last(isTelling).as("latest");
  const found = last(holds(messages.searchText, words) ?? sql`false`).as("found");
  const note = db()
    .select({ text: notes.text })
    .from(notes)
    .where(and(eq(notes.conversationId, conversations.id), holds(notes.searchText, words) ?? sql`false`))
    .limit(1);
  return db()
    .select({
      ...summaryColumns,
      latest: { role: latest.role, parts: latest.parts },
      found: { role: found.role, parts: found.parts },
      note: sql<string | null>`${note}`,
      tags: tagsOf(conversations.id),
      unread: unreadIn(conversations.id, actor),
      awaitsApproval: sql<boolean>`(${awaitsApproval()} or ${hasDraft()})`,
    })
    .from(conversations)
    .leftJoinLateral(latest, sql`true`)
    .leftJoinLateral(found, sql`true`)
    .where(inArray(conversations.id, ids));
}

type Row = Awaited<ReturnType<typeof describe>>[number];

function previewView({ found, note, latest }: Row, words: string[]) {
  if (found) return { from: found.role, text: previewOf(found.parts, words) };
  if (note !== null) return { from: "note" as const, text: previewOf([{ type: "text", text: note }], words) };
  return latest && { from: latest.role, text: previewOf(latest.parts, []) };
}

export async function listConversations(actor: Actor, query: ConversationsQuery, also?: SQL) {
  const selected = select(actor, query);
  const selection = { ...selected, where: and(selected.where, also) };
  const words = searchWords(query.q ?? "");
  const found = await (query.q ? search(selection, words, query.limit + 1) : inOrder(selection).limit(query.limit + 1));
  const ids = found.map(({ id }) => id);
  const [rows, colleagues] = await Promise.all([describe(actor, ids, words), colleaguesIn(actor, ids)]);
  const contactOf = await contactsOf(rows);
  const described = new Map(rows.map((row) => [row.id, row]));
  return toPage(
    found.flatMap(({ id, at }) => {
      const row = described.get(id);
      return row && at ? { row, cursor: timeCursor(at, id) } : [];
    }),
    query,
    ({ cursor }) => cursor,
    ({ row }) => ({
      ...summaryView(row),
      contact: contactOf(row),
      preview: previewView(row, words),
      tags: row.tags,
      unread: row.unread,
      awaitsApproval: row.awaitsApproval,
      colleagues: colleagues(row.id),
    }),
  );
}

export type ListedConversation = Awaited<ReturnType<typeof listConversations>>["data"][number];
