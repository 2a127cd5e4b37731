import { createHash } from "node:crypto";
import { isFields } from "@/lib/definition/fields";
import type { RecordTool } from "@/lib/definition/schema/tool";
import type { ToolRequest, ToolResult } from "@/lib/engine/ports";
import { texts } from "@/lib/language/texts";
import { log } from "@/lib/platform/log";

/** Stores a call's record, and does nothing if that call's is already stored. */
export type KeepRecord = (request: ToolRequest<RecordTool>, reference: string) => Promise<void>;

// No vowels, so that it spells no word, and nothing that is misread as a digit.
const ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ";

/** It follows from the call, so a repeat gets the same one. It starts with a letter and a digit, like a code and no price. */
function referenceFor(idempotencyKey: string): string {
  const bytes = [...createHash("sha256").update(idempotencyKey).digest().subarray(0, 7)];
  return `R${bytes.map((byte, at) => ALPHABET[byte % (at === 0 ? 8 : ALPHABET.length)]).join("")}`;
}

const NOTE =
  "Stored as a request for the team, who have not answered it yet. Say that it was passed on. " +
  "Never say that anything is confirmed, booked, paid or shipped.";

/** With no `keep` it answers as usual and stores nothing, as every kind of test needs. */
export async function runRecordTool(request: ToolRequest<RecordTool>, keep?: KeepRecord): Promise<ToolResult> {
  const reference = referenceFor(request.idempotencyKey);
  try {
    await keep?.(request, reference);
    return { status: "success", body: { reference, note: NOTE } };
  } catch (err) {
    log().error({ err }, "storing a record failed");
    // The commit may have been made. Either way this hands off, so the team hears of the request.
    return { status: "unknown", message: texts.records.notStored[request.scope.language] };
  }
}

/** For a teammate, who has no use for what the model is told. */
export function withoutNote(result: ToolResult): ToolResult {
  if (result.status !== "success" || !isFields(result.body)) return result;
  return { ...result, body: { reference: result.body.reference } };
}
