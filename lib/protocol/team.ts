export const roles = ["owner", "admin", "teammate"] as const;
export type Role = (typeof roles)[number];

/** A week, were the team always open. */
export const MAX_FIRST_REPLY_MINUTES = 7 * 24 * 60;

export const keyRoles = ["admin", "teammate"] as const;
export type KeyRole = (typeof keyRoles)[number];

/** The notifications that a member switches on and off. */
export const switchedKinds = ["handoff", "assigned", "message", "overdue", "record"] as const;
export type SwitchedKind = (typeof switchedKinds)[number];
export const notificationKinds = [...switchedKinds, "bounce", "woken", "approval"] as const;

/** The switch that each kind follows. */
export const switchFor: Record<(typeof notificationKinds)[number], (typeof switchedKinds)[number]> = {
  handoff: "handoff",
  assigned: "assigned",
  message: "message",
  overdue: "overdue",
  record: "record",
  bounce: "message",
  woken: "message",
  approval: "handoff",
};
export type NotificationKind = (typeof notificationKinds)[number];

export const webhookEvents = [
  "conversation.handed_off",
  "conversation.assigned",
  "conversation.moved",
  "conversation.overdue",
  "conversation.resolved",
  "conversation.rated",
  "approval.requested",
  "approval.decided",
  "record.created",
] as const;
export type WebhookEvent = (typeof webhookEvents)[number];

/** What the inbox records of a conversation, besides each change of status. */
export const activityKinds = [
  "assigned",
  "unassigned",
  "undone",
  "released",
  "moved",
  "unteamed",
  "disbanded",
  "rotated",
  "snoozed",
  "woken",
] as const;
