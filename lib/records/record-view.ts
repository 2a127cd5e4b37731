import type { RecordRow } from "@/db/schema/records";
import { mapValues } from "@/lib/definition/fields";
import { MASK } from "@/lib/engine/mask";
import { settings } from "@/lib/platform/settings";
import type { RecordView } from "./views";

/** Sensitive answers are masked unless someone asks for this record alone. */
export function recordView(row: RecordRow, { revealed = false } = {}): RecordView {
  const { id, reference, agentId, tool, label, status, conversationId } = row;
  const isMasked = (name: string) => !revealed && row.fields.some((field) => field.name === name && field.hidden);
  const fields = row.fields.map(({ name, label, text, hidden, fileId }) => ({
    name,
    label,
    text: (revealed && hidden) || text,
    ...(fileId && !isMasked(name) && { url: `${settings().url}/api/v1/records/${id}/files/${fileId}` }),
    ...(hidden && { sensitive: true }),
  }));
  const values = mapValues(row.values, (value, name) => (isMasked(name) ? MASK : value));
  const createdAt = row.createdAt.toISOString();
  return { id, reference, agentId, tool, label, values, fields, status, conversationId, createdAt };
}
