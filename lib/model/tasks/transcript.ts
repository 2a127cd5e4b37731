import { writtenIn } from "@/lib/model/providers/to-model-messages";
import type { HistoryMessage } from "@/lib/protocol/history";

const RECENT_LENGTH = 24_000;

/** The end of the conversation as JSON lines, where no text can pass for another speaker's line. */
export function transcriptOf(history: HistoryMessage[]): string {
  const entries = history.flatMap((message): object[] => {
    if (message.role !== "assistant")
      return [{ [message.role === "user" ? "customer" : "teammate"]: writtenIn(message) }];
    return message.steps.flatMap(({ text, calls }) => [
      ...(text ? [{ agent: text }] : []),
      ...calls.map(({ tool, input, result }) => ({ tool, input, result })),
    ]);
  });
  const lines: string[] = [];
  for (let length = 0; length < RECENT_LENGTH && entries.length > 0; length += lines[0]?.length ?? 0) {
    lines.unshift(JSON.stringify(entries.pop()));
  }
  return `Conversation, oldest first:\n${lines.join("\n")}`;
}
