import type { Admin } from "@/lib/workspaces/actor";
import { answerOf, wordingOf } from "./card-record";
import { download } from "./download";
import { type ExportQuery, toSelection } from "./export-query";
import { type PartRecord, readConversations } from "./read-conversations";

type Timed = { createdAt: Date };

function textOfPart(part: PartRecord): string {
  switch (part.type) {
    case "text":
      return "transcribed" in part && part.transcribed ? `[transcript] ${part.text}` : part.text;
    case "action":
      return `[${part.kind}: ${part.status}] ${wordingOf(part)}${part.answers.length ? `\n→ ${answerOf(part)}` : ""}`;
    case "tool_call":
      return `[tool: ${part.status}] ${part.label}`;
    case "approval":
      return `[approval: ${part.status}] ${part.label}`;
    case "file":
      return `[file] ${part.name}`;
    case "source":
      return `[source] ${part.title}`;
  }
}

const textOfCall = (call: { status: string; label: string; arguments: unknown }) =>
  `[${call.status}] ${call.label} ${JSON.stringify(call.arguments)}`;

/** Messages keep the conversation's order, and each note goes before the first one that is later than it. */
function interleaved<Message extends Timed, Note extends Timed>(messages: Message[], notes: Note[]) {
  const rows: (Message | Note)[] = [...messages];
  for (const note of notes) {
    const later = rows.findIndex(({ createdAt }) => createdAt > note.createdAt);
    rows.splice(later === -1 ? rows.length : later, 0, note);
  }
  return rows;
}

/** By the time each began. In CSV a row is a message, a note, a request for approval or a teammate's run of a tool. */
export async function exportConversations(admin: Admin, query: ExportQuery): Promise<Response> {
  const selection = await toSelection(admin, query);
  const written = new Set<string>();
  /** A contact's note goes with the first of their conversations only. */
  const isNew = ({ id }: { id: string }) => !written.has(id) && written.add(id);
  return download(
    {
      name: "conversations",
      read: (last) => readConversations(admin, selection, last),
      columns: [
        "conversation_id",
        "agent",
        "customer_id",
        "status",
        "time",
        "role",
        "author",
        "text",
        "rating",
        "contact_id",
        "name",
        "phone",
        "email",
        "satisfaction",
      ],
      toRows: ({ id, agent, contact, customerId, status, satisfaction, messages, notes, approvals, toolRuns }) =>
        interleaved(
          messages.map((message) => ({ ...message, text: message.parts.map(textOfPart).join("\n\n") })),
          [
            ...notes.map((note) => ({ ...note, role: "note" })),
            ...(contact?.notes ?? [])
              .filter(isNew)
              .map((note) => ({ ...note, role: "contact_note", createdAt: new Date(note.createdAt) })),
            ...approvals.map((one) => ({ ...one, role: "approval", author: one.decidedBy, text: textOfCall(one) })),
            ...toolRuns.map((run) => ({ ...run, role: "tool_run", text: textOfCall(run) })),
          ]
            .map((aside) => ({ ...aside, rating: null, speakers: null }))
            .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime()),
        ).map(({ createdAt, role, author, text, rating, speakers }) => ({
          conversation_id: id,
          agent: speakers?.map(({ name }) => name).join(" → ") ?? agent,
          customer_id: customerId,
          status,
          time: createdAt.toISOString(),
          role,
          author,
          text,
          rating,
          contact_id: contact?.id,
          name: contact?.name?.value,
          phone: contact?.phone?.value,
          email: contact?.email?.value,
          satisfaction,
        })),
    },
    query,
  );
}
