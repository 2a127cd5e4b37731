import { and, eq, sql } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import type { Locked } from "@/db/schema/conversations";
import { notifications, notificationPreferences as stored } from "@/db/schema/notifications";
import { members, teamMembers } from "@/db/schema/workspaces";
import { newId } from "@/lib/definition/new-id";
import { type NotificationKind, switchFor } from "@/lib/protocol/team";
import { inTeam, seesConversation } from "@/lib/workspaces/teams/visibility";
import { ring } from "./bell/ring";
import { emailMembers } from "./email-members";
import { defaultPreferences } from "./preferences";
import type { Preferences } from "./views";

export type Notice = { kind: NotificationKind; who: string | null; text: string };
export type Recipient = { userId: string; email: string; preferences: Preferences };

export function oneLine(text: string, max: number): string {
  const characters = [...text.replace(/[\s\p{Cc}]+/gu, " ").trim()];
  return characters.slice(0, max).join("") + (characters.length > max ? "…" : "");
}

/** Either one member or a team, which is by default the conversation's. */
type Audience = { userId?: string; teamId?: string };

/**
 * Only those who see the conversation are told. If that leaves nobody, or a team whose members are all away, the notice
 * goes wider: from a member to the team, and from the team to everyone.
 */
async function findRecipients({ tx, row }: Locked, audience: Audience): Promise<Recipient[]> {
  const teamId = audience.teamId ?? row.teamId;
  const rows = await tx
    .select({
      userId: users.id,
      email: users.email,
      preferences: stored.preferences,
      away: members.away,
      isInTeam: sql<boolean>`${teamId ? inTeam(eq(teamMembers.teamId, teamId)) : sql`false`}`,
    })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .leftJoin(stored, and(eq(stored.workspaceId, members.workspaceId), eq(stored.userId, members.userId)))
    .where(seesConversation(row));
  const everyone = rows.map((one) => ({ ...one, preferences: { ...defaultPreferences, ...one.preferences } }));
  const named = everyone.filter(({ userId }) => userId === audience.userId);
  if (named.length > 0) return named;
  if (!everyone.some(({ isInTeam, away }) => isInTeam && !away)) return everyone;
  // A conversation's assignee need not be in its team.
  return everyone.filter(({ isInTeam, userId }) => isInTeam || (!audience.teamId && userId === row.assigneeId));
}

/** Tells members in the ways that each has chosen. */
export async function tellMembers(
  locked: Locked,
  notice: Notice,
  { mayEmail = true, ...audience }: Audience & { mayEmail?: boolean } = {},
): Promise<void> {
  const { tx, row } = locked;
  const { kind, who, text } = notice;
  const recipients = await findRecipients(locked, audience);
  const wanting = (channel: "dashboard" | "email") =>
    recipients.filter((one) => one.preferences[switchFor[kind]][channel]);

  const userIds = wanting("dashboard").map((one) => one.userId);
  if (userIds.length > 0) {
    const about = { workspaceId: row.workspaceId, conversationId: row.id, revision: row.revision };
    const content = { kind, who, detail: oneLine(kind === "record" ? text.replaceAll("\n", " · ") : text, 200) };
    await tx
      .insert(notifications)
      .values(userIds.map((userId) => ({ id: newId("ntf"), userId, ...about, ...content })));
    await ring(tx, userIds);
  }
  if (mayEmail) await emailMembers(locked, wanting("email"), notice);
}
