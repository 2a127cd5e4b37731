import { and, eq, ne } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { users } from "@/db/schema/accounts";
import { notificationPreferences as stored } from "@/db/schema/notifications";
import { members } from "@/db/schema/workspaces";
import { settings } from "@/lib/platform/settings";
import type { Person } from "./as-person";
import type { Preferences, PreferencesView } from "./views";

const everywhere = { dashboard: true, email: true };

export const defaultPreferences: Preferences = {
  handoff: everywhere,
  assigned: everywhere,
  message: everywhere,
  overdue: everywhere,
  weeklyResults: true,
  record: everywhere,
  language: null,
};

const view = (preferences: Preferences): PreferencesView => ({ ...preferences, emailAvailable: !!settings().smtpUrl });

export async function getPreferences({ workspaceId, userId }: Person): Promise<PreferencesView> {
  const [row] = await db()
    .select()
    .from(stored)
    .where(and(eq(stored.workspaceId, workspaceId), eq(stored.userId, userId)));
  return view({ ...defaultPreferences, ...row?.preferences });
}

export async function savePreferences({ workspaceId, userId }: Person, preferences: Preferences) {
  await db()
    .insert(stored)
    .values({ workspaceId, userId, preferences })
    .onConflictDoUpdate({ target: [stored.workspaceId, stored.userId], set: { preferences } });
  return view(preferences);
}

/** A workspace's owners and admins, each with their address and what they have chosen to be told. */
export async function findAdmins(database: Database, workspaceId: string) {
  const rows = await database
    .select({ userId: users.id, email: users.email, preferences: stored.preferences })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .leftJoin(stored, and(eq(stored.workspaceId, members.workspaceId), eq(stored.userId, members.userId)))
    .where(and(eq(members.workspaceId, workspaceId), ne(members.role, "teammate")));
  return rows.map((one) => ({ ...one, preferences: { ...defaultPreferences, ...one.preferences } }));
}
