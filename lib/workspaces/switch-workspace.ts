import { notFound } from "@/lib/platform/errors";
import { auth } from "./auth/auth";
import type { Session } from "./auth/session";
import { getMe } from "./get-me";
import type { Me } from "./views";

export async function switchWorkspace({ user }: Session, workspaceId: string, headers: Headers): Promise<Me> {
  const me = await getMe({ user, activeWorkspaceId: workspaceId });
  if (me.workspace.id !== workspaceId) throw notFound({ en: "The workspace", es: "el espacio de trabajo" });
  await auth().api.setActiveOrganization({ headers, body: { organizationId: workspaceId } });
  return me;
}
