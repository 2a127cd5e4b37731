import { and, eq, sql } from "drizzle-orm";
import { attachments } from "@/db/schema/attachments";
import type { Locked } from "@/db/schema/conversations";
import { records } from "@/db/schema/records";
import { noteGivenName } from "@/lib/contacts/link-contact";
import { newId } from "@/lib/definition/new-id";
import type { RecordTool } from "@/lib/definition/schema/tool";
import { toolLabel } from "@/lib/definition/tool-label";
import { digest } from "@/lib/engine/digest";
import type { ToolRequest } from "@/lib/engine/ports";
import { plain } from "@/lib/engine/procedures/reading/found";
import { either, searchWords } from "@/lib/language/text";
import { notifyRecorded } from "@/lib/notifications/notify";
import type { RecordField } from "@/lib/protocol/records";
import { recordView } from "./record-view";

/** A form gives a tool each file as a signed link. */
const FILE_LINK = /\/api\/v1\/files\/(\w+)\?signature=/;

/** The label of the customer's own name. The argument cannot tell, since `name` may be labelled "Your pet's name". */
const OWN_NAME = new RegExp(
  `^(?:${either("what_is your full first and_last customer contact tu su o seu")} )*(?:name|nombre|nome)` +
    `(?: ${either("completo y_apellidos? e_sobrenome del_cliente do_cliente de_contacto")})*$`,
);

/** The file that a value links to. Only the conversation's own count, since a customer can type any link. */
async function fileBehind({ tx, row }: Locked, value: unknown) {
  const [, linked] = (typeof value === "string" && FILE_LINK.exec(value)) || [];
  if (!linked) return undefined;
  const { id, name, conversationId, sent } = attachments;
  const isTheirs = and(eq(id, linked), eq(conversationId, row.id), eq(sent, true));
  const [file] = await tx.select({ id, name }).from(attachments).where(isTheirs);
  return file;
}

/** A phone number is found however its digits were grouped, and with or without its country's code. */
function digitEndings(text: string): string[] {
  const digits = /^\+?[\d\s().-]{7,24}$/.test(text) ? text.replace(/\D/g, "") : "";
  return [0, 1, 2, 3, 4].map((skipped) => digits.slice(skipped));
}

function searchTextFor(reference: string, fields: RecordField[]): string {
  const texts = fields.flatMap(({ text }) => [text, ...digitEndings(text)]);
  return searchWords([reference, ...texts].join(" ")).join(" ");
}

/** Stores the call of a real conversation, once however often it is asked. `agentId` is the agent whose tool it is. */
export async function storeRecord(
  locked: Locked,
  agentId: string,
  request: ToolRequest<RecordTool>,
  reference: string,
): Promise<void> {
  const { tx, row } = locked;
  const { tool, args, scope, idempotencyKey } = request;
  const id = `rec_${Buffer.from(digest([row.id, idempotencyKey]), "base64url").toString("hex", 0, 12)}`;

  const values = { ...args };
  const fields: RecordField[] = [];
  const copies = new Map<string, string>();
  for (const field of request.fields ?? []) {
    const file = await fileBehind(locked, args[field.name]);
    const fileId = file && newId("file");
    fields.push(file ? { ...field, [field.hidden ? "hidden" : "text"]: file.name, fileId } : field);
    if (!file || !fileId) continue;
    copies.set(fileId, file.id);
    // The link expires.
    values[field.name] = file.name;
  }

  const [record] = await tx
    .insert(records)
    .values({
      id,
      workspaceId: row.workspaceId,
      agentId,
      tool: tool.id,
      label: toolLabel(tool, scope),
      reference,
      values,
      fields,
      conversationId: row.id,
      entryAgentId: row.agentId,
      customerId: row.customerId,
      searchText: searchTextFor(reference, fields),
    })
    .onConflictDoNothing()
    .returning();
  if (!record) return;
  for (const [copyId, fileId] of copies) {
    await tx.execute(sql`insert into ${attachments} (id, agent_id, record_id, sent, name, media_type, size, content)
      select ${copyId}, ${agentId}, ${id}, true, name, media_type, size, content from ${attachments} where id = ${fileId}`);
  }
  const named = fields.find(({ label, hidden }) => OWN_NAME.test(plain(label)) && !hidden);
  if (named) await noteGivenName(locked, named.text);
  await notifyRecorded(locked, recordView(record));
}
