import { and, eq, or } from "drizzle-orm";
import { prepared, slots } from "@/db/prepared";
import type { Locked } from "@/db/schema/conversations";
import { messages, notes } from "@/db/schema/conversations";
import { newId } from "@/lib/definition/new-id";
import type { Speaker } from "@/lib/engine/trace";
import type { Message } from "@/lib/protocol/conversation";
import type { ModelStep } from "@/lib/protocol/history";
import type { MessagePart } from "@/lib/protocol/parts";
import { awaitsSensitive, readableIn, searchTextIn } from "./search-text";

export type MessageRow = typeof messages.$inferSelect;

export type MessageDraft = {
  id: string;
  role: Message["role"];
  parts: MessagePart[];
  steps?: ModelStep[];
  /** At the end, unless a place was reserved. */
  position?: number;
  author?: string | null;
  sender?: string | null;
  isAnswer?: boolean;
  late?: boolean;
  speakers?: Speaker[] | null;
};

/**
 * Replies that may come after the customer has left: the team's, and the agent's after a conversation is given back.
 */
export const isAwaited = or(eq(messages.role, "team"), eq(messages.late, true));

const key = slots(messages, ["conversationId", "id"]);

/** A draft that does not say who spoke leaves that as it was. */
const upsertMessage = prepared((database, setsSpeakers: boolean) => {
  const fixed = slots(messages, ["role", "author", "sender", "late", "position"]);
  const content = {
    ...slots(messages, ["parts", "steps", "revision", "isAnswer", "searchText"]),
    ...(setsSpeakers && slots(messages, ["speakers"])),
  };
  return database
    .insert(messages)
    .values({ ...key, ...fixed, ...content })
    .onConflictDoUpdate({ target: [messages.conversationId, messages.id], set: content });
});

const selectMessage = prepared((database) =>
  database
    .select()
    .from(messages)
    .where(and(eq(messages.conversationId, key.conversationId), eq(messages.id, key.id))),
);

/** Adds a message, or replaces the content of the one with its id. */
export async function saveMessage(
  { tx, row }: Locked,
  { id, role, parts, steps = [], position, author, sender, isAnswer = true, late = false, speakers }: MessageDraft,
) {
  const revision = ++row.revision;
  row.updatedAt = new Date();
  const isSecret = role === "user" && awaitsSensitive(row.state);
  const content = {
    parts,
    steps,
    revision,
    isAnswer,
    speakers,
    searchText: isSecret ? "" : searchTextIn(row.state, parts.flatMap(readableIn)),
  };
  const fixed = { conversationId: row.id, id, role, author, sender, late, position: position ?? revision };
  await upsertMessage(tx, { ...fixed, ...content }, speakers !== undefined);
}

export async function findMessage({ tx, row }: Locked, id: string): Promise<MessageRow | undefined> {
  const [message] = await selectMessage(tx, { conversationId: row.id, id });
  return message;
}

/** The columns that a customer may see. Selecting only these keeps the model's side out of their routes. */
export const publicColumns = {
  id: messages.id,
  role: messages.role,
  parts: messages.parts,
  position: messages.position,
  rating: messages.rating,
  sender: messages.sender,
  late: messages.late,
  createdAt: messages.createdAt,
};

export function messageView({
  id,
  role,
  parts,
  position,
  rating,
  sender,
  late,
  createdAt,
}: Pick<MessageRow, keyof typeof publicColumns>): Message {
  return {
    id,
    role,
    parts,
    position,
    ...(rating && { rating }),
    ...(sender && { sender }),
    ...(late && { late }),
    createdAt: createdAt.toISOString(),
  };
}

export async function addNote({ tx, row }: Locked, text: string, author?: string, id = newId("note")) {
  const note = { id, conversationId: row.id, text, author: author ?? null, createdAt: new Date() };
  await tx.insert(notes).values({ ...note, searchText: searchTextIn(row.state, text) });
  row.updatedAt = note.createdAt;
  return note;
}
