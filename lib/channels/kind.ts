import type { z } from "zod";
import type { Origin } from "@/db/schema/outbox";
import type { Sender as Details } from "@/lib/contacts/details";
import type { Locale } from "@/lib/definition/template/filters";
import type { Values } from "@/lib/definition/template/render";
import type { Language, Localized } from "@/lib/language/languages";
import { defaultLanguage } from "@/lib/language/languages";
import type { Medium } from "@/lib/protocol/channels";
import type { Rating } from "@/lib/protocol/conversation";
import type { Upload } from "@/lib/protocol/files";
import type { ActionPart, MessagePart } from "@/lib/protocol/parts";

/** A connected channel, with its credentials decrypted. */
export type Channel<Config = object> = { id: string; agentId: string; workspaceId: string; config: Config };

export type Sender = {
  /** The same for all that one person sends to this kind of channel. */
  id: string;
  /** Where replies go. The team sees it. */
  address: string;
  /** Each thread is a conversation of its own. */
  thread?: string;
  /** For their contact, which only the team sees. `linkContact` says what joins two of them. */
  contact: Details;
  /** Only what the provider proves. It becomes the trusted `user.*`. */
  user?: Values;
};

/** What the provider says became of something sent. `ref` is the `id` that `send` was given, if it comes back. */
export type Report = {
  providerId?: string;
  ref?: string;
  status: "sent" | "delivered" | "read" | "failed";
  error?: Localized;
};

/** `id` is the provider's: a repeat is dropped. */
export type Received<Event = unknown> = { id: string; at?: Date } & (
  | {
      sender: Sender;
      event: Event;
      /** What the team reads if the event cannot be processed. */
      text?: string;
      /** How long to wait for more from the sender, so that a burst gets one answer. */
      quietMs?: number;
    }
  | { report: Report }
);

/** Without `bytes`, it is a file that was too large to fetch. */
export type RawFile = { name: string; bytes?: Buffer };

export type Input<File = Upload> =
  /**
   * Only the team reads `folded`, such as an email's quoted history. The base sets `early` if it was sent before the
   * agent's last reply had left, and so answers nothing in it. With `isVoiceNote`, its one file is all that it says.
   */
  | {
      type: "message";
      text: string;
      folded?: string;
      files?: File[];
      early?: boolean;
      /** Like `early`, for the last thing that the channel asked by itself, such as a form's next field. */
      ahead?: boolean;
      isVoiceNote?: boolean;
    }
  /** `text` is what the customer pressed. The transcript gets it if the card is no longer open. */
  | { type: "answer"; cardId: string; status: "accepted" | "rejected"; value?: unknown; text?: string }
  | { type: "start"; procedure: string }
  | { type: "satisfaction"; rating: Rating }
  /** Nothing for the agent to answer, such as a reaction. The transcript gets `text` and `uploads`, if there are any. */
  | { type: "aside"; text?: string; uploads?: Upload[] }
  /** News for the team that the customer did not write, such as a changed number. It opens no conversation. */
  | { type: "note"; text: string }
  /** A reply from the business's own app. It takes the conversation over, and is not sent again. */
  | { type: "team"; text: string; files?: File[] };

/** A conversation under its lock. Whatever is done to it commits with the input or the rendering, or not at all. */
export type Chat<Config = object, State = object> = {
  readonly channel: Channel<Config>;
  readonly conversationId: string;
  /** The customer's. */
  readonly language: Language;
  /** The agent's, for reading dates and numbers, once it is published. */
  readonly region?: Pick<Locale, "language" | "country" | "timeZone">;
  /** Whether the words state one of the agent's handoff reasons, as far as can be told with no model. */
  readonly givesReason?: (text: string) => boolean;
  /** The number that they write from, if the provider proves one. */
  readonly phone?: string;
  /** When the customer last wrote. */
  readonly wroteAt?: Date;
  /** The card that waits for an answer. */
  readonly card?: ActionPart;
  /** Assign to it to remember something. It is undefined at first, and when it no longer fits its schema. */
  state?: State;
};

/** Neither does anything while the team has the conversation. */
export type Voice<Payload = object> = {
  /** Markdown, which the transcript gets too. */
  say(text: string): void;
  /** A payload that the transcript does not show. */
  send(payload: Payload): void;
};

/** The parts of a stored message that are new to the customer. A card is among them only while it is pending. */
export type Outgoing = { origin: Origin; parts: MessagePart[]; sender?: string };

export type Sending<Config = object> = {
  channel: Channel<Config>;
  /** The same in every attempt. */
  id: string;
  address: string;
  signal: AbortSignal;
};

/** A failure that a kind understands. Any other error counts as one worth trying again. */
export class ChannelError extends Error {
  constructor(
    readonly localized: Localized,
    readonly details: { retry?: boolean; retryAfterSeconds?: number } = {},
  ) {
    super(localized[defaultLanguage]);
  }
}

/** Translates in and out, and holds no business rule. docs/internals/channels.md says when each method is called. */
export type Kind<
  Settings extends object = object,
  Credentials extends object = object,
  Event = unknown,
  Payload extends object = object,
  State extends object = object,
> = {
  name: string;
  medium: Medium;
  /** The fields of these two are side by side in a request's body, and in `Channel.config`. */
  settings: z.ZodObject & z.ZodType<Settings>;
  credentials: z.ZodObject & z.ZodType<Credentials>;
  /** The settings that say where credentials are sent. Changing one means entering those again. */
  destinations?: string[];
  /** These three are stored, so they must go on reading what a released version wrote. */
  event: z.ZodType<Event>;
  payload: z.ZodType<Payload>;
  state?: z.ZodType<State>;
  /** After this much silence, a message starts a new conversation, unless the team has the last one. */
  newAfterHours?: number;
  pollMs?: number;
  /** Past this many automatic messages to one customer in a day, the rest are drafts. It ends a loop with a robot. */
  dailyReplies?: number;

  /** The business's side. A channel that is connected with the same one again gets its conversations back. */
  ownAddress(settings: Settings): string;
  /** Throws if the settings do not work. It may return what it found, such as the number's name. */
  test(channel: Channel<Settings & Credentials>, signal: AbortSignal): Promise<string | undefined>;
  /** Checks the request, and answers it once `storeEvents` has returned. */
  webhook?(request: Request, channel: Channel<Settings & Credentials>): Promise<Response>;
  /** Fetches what is new, gives it to `storeEvents`, and returns the next call's cursor, which outlives an edit. */
  poll?(channel: Channel<Settings & Credentials>, cursor: unknown, signal: AbortSignal): Promise<object | undefined>;
  /** With no lock, so it may download. Returning nothing ignores the event. */
  read(
    event: Event,
    context: { channel: Channel<Settings & Credentials>; language: Language; signal: AbortSignal },
  ): Promise<Input<RawFile> | undefined>;
  /** The state that an event leaves, even one that goes to the team unread. */
  remember?(event: Event): State;
  /** For an input whose meaning depends on the conversation, such as the answer to one field of a form. */
  interpret?(input: Input, event: Event, chat: Chat<Settings & Credentials, State> & Voice<Payload>): Input;
  /** Once the input is stored, for read and typing signals. It is tried once. */
  acknowledge?(
    event: Event,
    context: {
      channel: Channel<Settings & Credentials>;
      isAnswering: boolean;
      isWithTeam: boolean;
      signal: AbortSignal;
    },
  ): Promise<void>;
  /** Whether it waits for a teammate to send it. It is never asked of the team's own replies. */
  holds?(channel: Channel<Settings & Credentials>, origin: Origin): boolean;
  render(outgoing: Outgoing, chat: Chat<Settings & Credentials, State>): Payload[];
  /** The question of whether the conversation helped. Without it, or if it returns nothing, the customer is not asked. */
  askSatisfaction?(chat: Pick<Chat, "conversationId" | "language" | "wroteAt">): Payload | undefined;
  /** Returns the provider's id for it. */
  send(payload: Payload, sending: Sending<Settings & Credentials>): Promise<string | undefined>;
};

/** Infers a kind's types from its schemas. */
export const defineKind = <
  Settings extends object,
  Credentials extends object,
  Event,
  Payload extends object,
  State extends object,
>(
  kind: Kind<Settings, Credentials, Event, Payload, State>,
) => kind;
