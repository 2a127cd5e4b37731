import { db } from "@/db/client";
import { workspaces } from "@/db/schema/workspaces";
import { newId } from "@/lib/definition/new-id";

const slug = "first";

/** The id of the workspace that the first owner gets. Its unique slug makes instances that start together agree. */
export async function ensureFirstWorkspace(): Promise<string> {
  const [row] = await db()
    .insert(workspaces)
    .values({ id: newId("ws"), name: "Cauce", slug })
    .onConflictDoUpdate({ target: workspaces.slug, set: { slug } })
    .returning({ id: workspaces.id });
  if (!row) throw new Error("The first workspace was neither created nor found.");
  return row.id;
}
