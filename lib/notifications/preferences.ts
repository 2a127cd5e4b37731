import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { notificationPreferences as stored } from "@/db/schema/notifications";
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
