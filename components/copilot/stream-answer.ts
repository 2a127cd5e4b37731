import { EventSourceParserStream } from "eventsource-parser/stream";
import { noAnswer, send } from "@/components/api/api";
import { ApiError } from "@/components/api/api-error";
import type { CopilotAnswer, CopilotEvent, CopilotProgress, CopilotRequest } from "@/lib/assistants/copilot/views";

export async function streamAnswer(
  agentId: string,
  request: CopilotRequest,
  signal: AbortSignal,
  onProgress: (progress: CopilotProgress) => void,
): Promise<CopilotAnswer> {
  const { body, status } = await send("POST", `/agents/${agentId}/copilot`, request, { signal });
  const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  for (;;) {
    const next = await events?.read().catch(() => undefined);
    if (!next?.value) throw noAnswer();
    const event: CopilotEvent = JSON.parse(next.value.data);
    if (event.type === "answer") return event.answer;
    if (event.type === "error") throw new ApiError(status, event.error);
    onProgress(event);
  }
}
