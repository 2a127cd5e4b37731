import type { Language } from "@/lib/protocol/language";
import { invite } from "@/lib/workspaces/invitations/invite";

/** For a workspace whose first invitation expired, or whose owner has left the business. */
export function inviteOwner(workspaceId: string, email: string, language: Language) {
  return invite({ workspaceId, role: "owner", name: "operator" }, { email, role: "owner" }, language);
}
