import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { workspaces } from "@/db/schema/workspaces";
import type { Admin } from "./actor";

export async function renameWorkspace({ workspaceId }: Admin, name: string): Promise<void> {
  await db().update(workspaces).set({ name }).where(eq(workspaces.id, workspaceId));
}
