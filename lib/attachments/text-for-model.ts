import { type MessagePart, textOf } from "@/lib/protocol/parts";

/** A customer's or a teammate's message as the model reads it. No file's content or link is ever sent. */
export function textForModel(parts: MessagePart[]): string {
  const files = parts.flatMap((part) =>
    part.type === "file" ? `[Attached file ${JSON.stringify(part.name)}. You cannot see it; the team can.]` : [],
  );
  return [textOf(parts), ...files].filter(Boolean).join("\n");
}
