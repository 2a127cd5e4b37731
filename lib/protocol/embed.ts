import type { Appearance, Message } from "./conversation";
import type { ActionPart } from "./parts";

/** The ES module through which the dashboard shows the real widget inside its own pages. */
export const EMBED_MODULE_PATH = "/widget/inline.js";

export type Mounted<Options> = { update(changes: Partial<Options>): void; destroy(): void };

export type InlineChatOptions = {
  /** A customer's token. The chat starts empty and remembers nothing between mounts. */
  token: string;
  /** Shows this conversation instead, and marks its replies as seen. */
  conversationId?: string;
  appearance: Appearance;
  dark: boolean;
  variables?: Record<string, string>;
  /** Whenever this changes, it is sent as the customer's message. */
  say?: string;
  /** A message waits for this, so that the draft which answers it is the one on screen. */
  beforeSend?: () => Promise<unknown>;
  /** Called when a message is added or finished, or a card changes. */
  onChange?: (chat: { conversationId?: string; messages: Message[]; replying: boolean }) => void;
};

export type CardPreviewOptions = { card: ActionPart; appearance: Appearance; dark: boolean };

export type EmbedModule = {
  /**
   * Fills `host` with the chat, in a shadow root. A child of `host` whose `slot` is a message's id is shown
   * under that message.
   */
  mountChat(host: HTMLElement, options: InlineChatOptions): Mounted<InlineChatOptions>;
  /** A card that can be filled in but sends nothing. */
  mountCard(host: HTMLElement, options: CardPreviewOptions): Mounted<CardPreviewOptions>;
};
