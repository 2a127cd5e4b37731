import { z } from "zod";
import { newId } from "@/lib/definition/new-id";

export const callDeltaSchema = z.object({
  index: z.number().nullish(),
  id: z.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: z.unknown().optional() }).nullish(),
  extra_content: z.unknown().optional(),
});

export type CallDelta = z.infer<typeof callDeltaSchema>;
type Call = { index?: number | null; id?: string | null; name: string; text: string; extra?: unknown };

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function continuedCall(calls: Call[], { index, id, function: part }: CallDelta, text: string): Call | undefined {
  const inSlot = calls.filter((call) => index == null || call.index === index);
  const call = inSlot.findLast((candidate) => id && candidate.id === id) ?? inSlot.at(-1);
  if (!call) return undefined;
  const announcesAnother = part?.name && call.name && (part.name !== call.name || (id && call.id && id !== call.id));
  const opensAnother = text.trimStart().startsWith("{") && isJson(call.text);
  return announcesAnother || opensAnother ? undefined : call;
}

/** Whole calls from streamed pieces. Servers omit ids and indexes, or give every call the same ones. */
export function assembleCalls(deltas: CallDelta[]) {
  const calls: Call[] = [];
  for (const delta of deltas) {
    const given = delta.function?.arguments ?? "";
    const text = typeof given === "string" ? given : JSON.stringify(given);
    let call = continuedCall(calls, delta, text);
    if (!call) {
      // A second call to the same tool shows itself only by its arguments, after its name went by.
      const name = calls.findLast(({ index }) => index === delta.index)?.name ?? "";
      call = { index: delta.index, name, text: "" };
      calls.push(call);
    }
    call.id ||= delta.id;
    call.name = delta.function?.name?.trim() || call.name;
    call.text += text;
    call.extra ??= delta.extra_content;
  }
  return calls
    .filter(({ name, text }) => name || text)
    .map(({ id, name, text, extra }, index) => ({
      index,
      id: newId("call"),
      givenId: id,
      function: { name: name || "unnamed", arguments: text },
      extra_content: extra,
    }));
}
