import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { workspaces } from "@/db/schema/workspaces";
import { notFound } from "@/lib/platform/errors";

/** Changes of membership take turns, or two owners could each remove the other. */
export async function lockWorkspace(tx: Database, id: string) {
  const [workspace] = await tx.select().from(workspaces).where(eq(workspaces.id, id)).for("no key update");
  if (!workspace) throw notFound({ en: "The workspace", es: "el espacio de trabajo" });
  return workspace;
}
