import type { Conversation, ConversationStatus, Message } from "./conversation";
import type { ActionPart, ApprovalPart, SourcePart, TextPart, ToolCallPart } from "./parts";

/** The `data:` of a turn's stream: the subset of the AI SDK's UI message stream that Cauce sends. */
export type StreamChunk =
  | { type: "start"; messageId: string; messageMetadata: { conversationId: string } }
  | { type: "text-start"; id: string }
  | { type: "text-delta"; id: string; delta: string; providerMetadata?: { cauce: Omit<TextPart, "type" | "text"> } }
  | { type: "text-end"; id: string }
  | { type: "data-action"; id: string; data: ActionPart }
  | { type: "data-tool_call"; id: string; data: ToolCallPart }
  | { type: "data-approval"; id: string; data: ApprovalPart }
  | { type: "data-source"; id: string; data: SourcePart }
  | { type: "data-status"; transient: true; data: { status?: ConversationStatus; activity?: "typing" } }
  | { type: "finish" };

export const streamEventNames: Record<StreamChunk["type"], string> = {
  start: "start",
  "text-start": "text",
  "text-delta": "text",
  "text-end": "text",
  "data-action": "action",
  "data-tool_call": "tool_call",
  "data-approval": "approval",
  "data-source": "source",
  "data-status": "status",
  finish: "finish",
};

/**
 * An event of `/events`. A `message` is the whole stored message and replaces any with its id.
 * Every batch of changes ends with a `status`. `typing` comes every few seconds while a teammate writes a reply.
 */
export type LiveEvent =
  | { event: "message"; data: Message }
  | { event: "status"; data: Pick<Conversation, "status" | "replying" | "contact" | "away" | "satisfaction"> }
  | { event: "typing"; data: { who: "team" } };

/** How often a typist signals, and how long one signal is shown. */
export const TYPING_EVERY_MS = 3000;
export const TYPING_SHOWN_MS = 6000;
