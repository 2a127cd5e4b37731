import type {
  ActionResponse,
  Away,
  Contact,
  Conversation,
  ConversationStatus,
  ConversationSummary,
  Message,
  PageVariables,
} from "@/lib/protocol/conversation";
import type { ChatError } from "./http";

export type ClientOptions = {
  /** The Cauce server's origin. */
  server: string;
  /** The language of the server's error messages. By default, the browser's. */
  language?: string;
  variables?: PageVariables;
} & (
  | { agentId: string; identity?: string; token?: undefined }
  /** With a ready-made customer's token, nothing is remembered. */
  | { token: string; agentId?: undefined; identity?: undefined }
);

/** A form's file field takes a `File`, or the id of an upload. */
export type CardAnswer = Omit<ActionResponse, "value"> & {
  value?: ActionResponse["value"] | Record<string, string | number | File>;
};

export type ChatMessage = Message & {
  /** Set until the message is known to be stored. A `failed` one is sent again by `retry`. */
  progress?: "sending" | "failed" | "streaming";
};

export type ThreadState = {
  conversationId?: string;
  status: ConversationStatus;
  messages: ChatMessage[];
  replying: boolean;
  teamTyping: boolean;
  away?: Away;
  contact?: Contact;
  /** `asked` at the end, and then the answer that `rateConversation` gave. */
  satisfaction?: Conversation["satisfaction"];
  /** An earlier conversation is being fetched. */
  loading: boolean;
  /** Why a message was not sent, or why the conversation is not up to date. */
  error?: ChatError;
};

export type ChatState = ThreadState & {
  unread: number;
  /** The customer's other conversations that are with the team or hold unread replies. */
  others: ConversationSummary[];
  /** Whether the server may hold conversations of this customer. */
  known: boolean;
  /** Changes when another person takes over this browser: drop anything typed for the last one. */
  customer: number;
};
