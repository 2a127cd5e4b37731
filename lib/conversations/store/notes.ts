import type { Locked } from "@/db/schema/conversations";
import { notes } from "@/db/schema/conversations";
import { newId } from "@/lib/definition/new-id";
import { searchTextIn } from "./search-text";

export async function addNote({ tx, row }: Locked, text: string, author?: string, id = newId("note")) {
  const note = { id, conversationId: row.id, text, author: author ?? null, createdAt: new Date() };
  await tx.insert(notes).values({ ...note, searchText: searchTextIn(row.state, text) });
  row.updatedAt = note.createdAt;
  return note;
}
