import type { ConversationStatus, Rating } from "./conversation";
import type { ActionPart, ApprovalStatus, FormLabels, ToolCallPart } from "./parts";

type PlainLabel =
  | "open"
  | "failed"
  | "ai"
  | "aiNote"
  | "you"
  | "team"
  | "close"
  | "newConversation"
  | "history"
  | "noHistory"
  | "log"
  | "composer"
  | "send"
  | "tooLong"
  | "typing"
  | "loading"
  | "latest"
  | "up"
  | "down"
  | "sources"
  | "notSent"
  | "tryAgain"
  | "offline"
  | "signedOut"
  | "retry"
  | "attach"
  | "remove"
  | "tooLarge"
  | "tooManyFiles"
  | "askForPerson"
  | "away"
  | "leaveEmail"
  | "willEmail"
  | "save"
  | "change"
  | "waitingElsewhere"
  | "repliedElsewhere"
  | "view"
  | "unread"
  | "agree"
  | "choose"
  | "incomplete"
  | "dismissed"
  | "expired";

/** The widget's own words. The server sends those of one language, so the widget's size does not grow with each. */
export type Labels = Record<PlainLabel, string> & {
  /** The widget puts the customer's local time in place of `{time}`. */
  back: string;
  form: FormLabels;
  satisfaction: Record<"question" | Rating | "thanks", string>;
  notice: Record<Exclude<ConversationStatus, "agent">, string>;
  status: Record<ConversationStatus, string>;
  tool: Record<ToolCallPart["status"] | "requested", string>;
  approval: Record<ApprovalStatus, string>;
  card: Record<ActionPart["kind"], [reject: string, accept: string, rejected: string, accepted: string]>;
};
