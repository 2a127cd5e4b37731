import type { Labels } from "./labels";
import type { CardValue, MessagePart } from "./parts";

export const MAX_MESSAGE_LENGTH = 8000;

export const conversationStatuses = ["agent", "waiting", "human", "resolved"] as const;
export type ConversationStatus = (typeof conversationStatuses)[number];

export type Rating = "up" | "down";

/** A customer's message keeps the id that their client gave it. */
export type Message = {
  id: string;
  role: "user" | "assistant" | "team";
  parts: MessagePart[];
  /** Rises through the conversation, with gaps. A reply can arrive after a later message and still precede it. */
  position: number;
  rating?: Rating;
  /** The first name of the teammate who wrote it. */
  sender?: string;
  /** The agent's reply to what had waited for the team. Like theirs, it is unread until it is marked as seen. */
  late?: boolean;
  createdAt: string;
};

export type ConversationSummary = {
  id: string;
  status: ConversationStatus;
  updatedAt: string;
  /** The team's replies that the customer has not seen. */
  unread: number;
  /** The start of the customer's first message. */
  preview: string;
};

/** The conversation is with the team: whether their replies can be emailed, and the address that the customer left. */
export type Contact = { takesEmail: boolean; email?: string };

/** The same, outside the team's opening hours. */
export type Away = Contact & { opensAt?: string };

export type Conversation = Omit<ConversationSummary, "unread" | "preview"> & {
  contact?: Contact;
  away?: Away;
  /** At the end they are `asked`, once, whether it helped. It then holds their answer, and goes if they write on. */
  satisfaction?: "asked" | Rating;
  messages: Message[];
  /** Whether the agent is working on a reply. */
  replying: boolean;
  /** Sent as `Last-Event-ID`, it makes `/events` start right after this snapshot. */
  revision: number;
};

export type ActionResponse = { actionId: string; status: "accepted" | "rejected"; value?: CardValue };

export type PageVariables = Record<string, string | number | boolean>;

export type ChatRequest =
  | ({ conversationId?: string; variables?: PageVariables; page?: string } & (
      | { message: { id: string; text: string; fileIds?: string[] } }
      | { start: { id: string; procedure: string } }
    ))
  | { conversationId: string; actionResponse: ActionResponse };

/** A button under the greeting, which enters a procedure. */
export type Starter = { label: string; procedure: string };

/** What a link leads to. With `asksFirst`, entering it in a new conversation does nothing until the customer answers. */
export type LinkedStarter = Starter & { asksFirst: boolean };

/** What the widget needs before anyone writes. */
export type Appearance = {
  title: string;
  greeting: string;
  color: string;
  language: string;
  labels: Labels;
  /** Buttons that send their text as the customer's message. */
  questions: string[];
  starters: Starter[];
  linked?: LinkedStarter;
};

export type ErrorBody = { error: { code: string; message: string; issues?: { path: string; message: string }[] } };

export type Page<T> = { data: T[]; nextCursor: string | null };
