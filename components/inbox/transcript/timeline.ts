import type { TeamConversation } from "@/lib/inbox/get-conversation";

export type TeamMessage = TeamConversation["messages"][number];

/** Notes and activities go in by their time. Messages keep the customer's order, which is not always that of time. */
export function timelineOf({
  messages,
  notes,
  activities,
}: Pick<TeamConversation, "messages" | "notes" | "activities">) {
  const asides = [
    ...notes.map((note) => ({ type: "note" as const, ...note })),
    ...activities.map((activity) => ({ type: "activity" as const, ...activity })),
  ].sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  const entries = messages.flatMap((message) => {
    const later = asides.findIndex(({ createdAt }) => createdAt >= message.createdAt);
    return [...asides.splice(0, later === -1 ? asides.length : later), { type: "message" as const, ...message }];
  });
  return [...entries, ...asides];
}
