export const cardKinds = ["consent", "confirm", "select", "form"] as const;
export type CardKind = (typeof cardKinds)[number];
export type CardStatus = "pending" | "accepted" | "rejected" | "dismissed" | "expired";

export type Option = { value: string; label: string; description?: string };

export type FieldType = "text" | "email" | "number" | "date" | "textarea" | "select" | "file";
export type Field = {
  name: string;
  label: string;
  type: FieldType;
  required?: boolean;
  sensitive?: boolean;
  options?: Option[];
};

/** A select's option (a list of them when `multiple`), or a form's fields by name. */
export type CardValue = string | string[] | Record<string, string | number>;

/** `text` is Markdown, except at the offsets in `literal`: marks inside a value that a procedure inserted. */
export type TextPart = { type: "text"; text: string; literal?: number[] } & Buttons;

export type Buttons = {
  /** Answers to offer as buttons while this is the last message. Pressing one sends its `value` as a message. */
  replies?: Option[];
  /** The text only lists them, so the buttons can take its place. */
  listsReplies?: boolean;
};

export type ActionPart = {
  type: "action";
  id: string;
  status: CardStatus;
  kind: CardKind;
  /** Plain text, like every other string on a card: it can hold values that the model chose. */
  message: string;
  /** The words of its buttons, as in the widget's `card` labels, once the customer writes in another language. */
  labels?: [reject: string, accept: string, rejected: string, accepted: string];
  details?: { label: string; value: string }[];
  options?: Option[];
  multiple?: boolean;
  fields?: Field[];
  /** The prefill while the card is pending, and the customer's answer once accepted. */
  value?: CardValue;
  /** What an accepted form's file fields hold, by field. `value` has their names. */
  files?: Record<string, FilePart>;
};

export type ToolCallPart = {
  type: "tool_call";
  id: string;
  tool: string;
  label: string;
  status: "running" | "success" | "error" | "unknown";
};

/** For a customer, `url` is a signed link that lasts an hour or two; for the team, a path that needs their credential. */
export type FilePart = { type: "file"; id: string; name: string; mediaType: string; url: string };

/** A document that a reply drew on. `url` is set for one imported from a page. */
export type SourcePart = { type: "source"; id: string; title: string; url?: string };

export type MessagePart = TextPart | ActionPart | ToolCallPart | SourcePart | FilePart;

/** Replaces the part that has the same id, in place, or else appends. */
export function withPart(parts: MessagePart[], part: ActionPart | ToolCallPart | SourcePart): MessagePart[] {
  const index = parts.findIndex((other) => "id" in other && other.id === part.id);
  return index === -1 ? [...parts, part] : parts.with(index, part);
}

export function textOf(parts: MessagePart[]): string {
  return parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n\n");
}
