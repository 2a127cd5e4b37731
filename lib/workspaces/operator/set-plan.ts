import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { workspaces } from "@/db/schema/workspaces";
import type { PlanName } from "@/lib/definition/plans";
import { notFound } from "@/lib/platform/errors";
import type { Workspace } from "@/lib/workspaces/views";

export async function setPlan(id: string, plan: PlanName): Promise<Workspace> {
  const [row] = await db().update(workspaces).set({ plan }).where(eq(workspaces.id, id)).returning();
  if (!row) throw notFound({ en: "The workspace", es: "el espacio de trabajo" });
  return { id, name: row.name, plan };
}
