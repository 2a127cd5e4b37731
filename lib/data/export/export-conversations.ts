import type { Admin } from "@/lib/workspaces/actor";
import { answerOf, wordingOf } from "./card-record";
import { download } from "./download";
import type { ExportQuery } from "./export-query";
import { type PartRecord, readConversations } from "./read-conversations";

function textOfPart(part: PartRecord): string {
  switch (part.type) {
    case "text":
      return part.text;
    case "action":
      return `[${part.kind}: ${part.status}] ${wordingOf(part)}${part.answers.length ? `\n→ ${answerOf(part)}` : ""}`;
    case "tool_call":
      return `[tool: ${part.status}] ${part.label}`;
    case "file":
      return `[file] ${part.name}`;
    case "source":
      return `[source] ${part.title}`;
  }
}

/** By the time each began. In CSV a row is a message or a note. */
export function exportConversations(admin: Admin, query: ExportQuery): Response {
  return download(
    {
      name: "conversations",
      read: (last) => readConversations(admin, query, last),
      columns: ["conversation_id", "agent", "customer_id", "status", "time", "role", "author", "text", "rating"],
      toRows: ({ id, agent, customerId, status, messages, notes }) =>
        [
          ...messages.map((message) => ({ ...message, text: message.parts.map(textOfPart).join("\n\n") })),
          ...notes.map((note) => ({ ...note, role: "note", rating: null })),
        ].map(({ createdAt, role, author, text, rating }) => ({
          conversation_id: id,
          agent,
          customer_id: customerId,
          status,
          time: createdAt.toISOString(),
          role,
          author,
          text,
          rating,
        })),
    },
    query,
  );
}
