import type { ConversationStatus, Message, PageVariables } from "@/lib/protocol/conversation";
import type { Language } from "@/lib/protocol/language";
import type { ChatError } from "./http";

export type ClientOptions = {
  /** The Cauce server's origin. */
  server: string;
  /** The language of the server's error messages. By default, the browser's. */
  language?: Language;
  variables?: PageVariables;
} & (
  | { agentId: string; identity?: string; token?: undefined }
  /** With a ready-made customer's token, nothing is remembered. */
  | { token: string; agentId?: undefined; identity?: undefined }
);

export type ChatMessage = Message & {
  /** Set until the message is known to be stored. A `failed` one is sent again by `retry`. */
  progress?: "sending" | "failed" | "streaming";
};

export type ThreadState = {
  conversationId?: string;
  status: ConversationStatus;
  messages: ChatMessage[];
  replying: boolean;
  /** An earlier conversation is being fetched. */
  loading: boolean;
  /** Why a message was not sent, or why the conversation is not up to date. */
  error?: ChatError;
};

export type ChatState = ThreadState & {
  unread: number;
  /** Whether the server may hold conversations of this customer. */
  known: boolean;
  /** Changes when another person takes over this browser: drop anything typed for the last one. */
  customer: number;
};
