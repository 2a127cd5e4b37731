import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";

// Shared with the browser, so nothing here may reach the database.

/** In the order of their keys, 1 to 9. */
export const views = [
  "waiting",
  "mine",
  "human",
  "agent",
  "resolved",
  "all",
  "approvals",
  "overdue",
  "snoozed",
] as const;
export type View = (typeof views)[number];

/** The views that are somebody's work, and so are counted. */
export const countedViews = ["waiting", "approvals", "mine", "human", "overdue"] as const;
/** `needsTeam` is `waiting` and `approvals` together, with a conversation that is in both counted once. */
export const countNames = [...countedViews, "needsTeam"] as const;
export type Counts = Record<(typeof countNames)[number], { total: number; unread: number }>;

/** Counting stops here, so that it costs the same however long the queue is. */
export const MAX_COUNT = 100;

/** An anonymous customer is shown, and searched for, as this word and the end of their id: "Visitor 7K2Q". */
export const visitorWord: Localized = texts.inbox.visitorWord;
export const VISITOR_CODE_LENGTH = 4;

export const marks = ["good", "bad"] as const;

/** For the filter. `web` is the widget and the link; the rest are kinds of channel. */
export const channelNames = ["web", "whatsapp", "email"] as const;

/** In the filter by team, stands for the conversations that have none. */
export const NO_TEAM = "none";

export const MAX_SNOOZE_DAYS = 90;

export const MAX_NAME_LENGTH = 40;
export const MAX_COMMENT_LENGTH = 2000;

/** How often a browser reports that its member is present. A report counts for three times this long. */
export const PRESENCE_SECONDS = 15;
