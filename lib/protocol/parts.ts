export const cardKinds = ["consent", "confirm", "select", "form"] as const;
export type CardKind = (typeof cardKinds)[number];
export type CardStatus = "pending" | "accepted" | "rejected" | "dismissed" | "expired";

export type Option = { value: string; label: string; description?: string };

export const comparisonOps = ["eq", "ne", "gt", "gte", "lt", "lte", "contains", "exists", "missing"] as const;

/** A test of a form's earlier answers. An empty `all` always holds, and an empty `any` never does. */
export type FieldRule =
  | { field: string; op: (typeof comparisonOps)[number]; value?: string | number }
  | { all: FieldRule[] }
  | { any: FieldRule[] };

export type FieldType = "text" | "email" | "contact" | "number" | "date" | "textarea" | "select" | "file";
export type Field = {
  name: string;
  label: string;
  type: FieldType;
  required?: boolean;
  sensitive?: boolean;
  options?: Option[];
  /** The least number, or the first day as `YYYY-MM-DD`. */
  min?: number | string;
  /** Its place in the card's `pages`. */
  page?: number;
  /** It is asked only while this holds, and takes no answer otherwise. The rule of its page is included. */
  when?: FieldRule;
  /** In place of `required` on a field with `when`, so that a client that ignores `when` can leave it blank. */
  requiredIfShown?: boolean;
};

/** A select's option (a list of them when `multiple`), or a form's fields by name. */
export type CardValue = string | string[] | Record<string, string | number>;

/** `text` is Markdown, except at the offsets in `literal`: marks inside a value that a procedure inserted. */
export type TextPart = {
  type: "text";
  text: string;
  literal?: number[];
  /** On a customer's message: a model wrote this down from the voice note beside it. */
  transcribed?: boolean;
  /** On a customer's message that a button or a link sent: the id of the procedure that it enters. */
  starts?: string;
  /** On a customer's email: its signature and quoted history, which only the team reads. */
  folded?: string;
} & Buttons;

export type Buttons = {
  /** Answers to offer as buttons while this is the last message. Pressing one sends its `value` as a message. */
  replies?: Option[];
  /** The text only lists them, so the buttons can take its place. */
  listsReplies?: boolean;
};

/** `step` holds `{at}` and `{count}`. */
export type FormLabels = Record<"next" | "back" | "step" | "summary" | "change" | "enterAgain", string>;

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
  /** All of a form's fields, in the order of its pages. */
  fields?: Field[];
  pages?: { title: string }[];
  /** The answers are shown for checking before they are sent. */
  summary?: boolean;
  /** Like `labels`, for a form with pages or a summary. */
  formLabels?: FormLabels;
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
  /** What to show in place of the status: a record tool's success only means that the team has the request. */
  shownAs?: "requested";
};

export const decisions = ["approved", "declined", "expired"] as const;
export type Decision = (typeof decisions)[number];
export const approvalStatuses = ["pending", ...decisions] as const;
export type ApprovalStatus = (typeof approvalStatuses)[number];

/** A tool that waits for a teammate's yes. If it runs, it gets a `tool_call` part of its own. */
export type ApprovalPart = { type: "approval"; id: string; tool: string; label: string; status: ApprovalStatus };

/** For a customer, `url` is a signed link that lasts an hour or two; for the team, a path that needs their credential. */
export type FilePart = { type: "file"; id: string; name: string; mediaType: string; url: string };

/** A document that a reply drew on. `url` is set for one imported from a page. */
export type SourcePart = { type: "source"; id: string; title: string; url?: string };

export type MessagePart = TextPart | ActionPart | ToolCallPart | ApprovalPart | SourcePart | FilePart;

/** The parts that are streamed whole, and may be sent again to replace themselves. */
export type DataPart = Exclude<MessagePart, TextPart | FilePart>;

/** Replaces the part that has the same id, in place, or else appends. */
export function withPart(parts: MessagePart[], part: DataPart): MessagePart[] {
  const index = parts.findIndex((other) => "id" in other && other.id === part.id);
  return index === -1 ? [...parts, part] : parts.with(index, part);
}

/** The procedure that a customer's message enters directly, if any. */
export const startIn = ([first]: MessagePart[]): string | undefined =>
  first?.type === "text" ? first.starts : undefined;

export function textOf(parts: MessagePart[]): string {
  return parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n\n");
}
