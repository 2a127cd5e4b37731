import type { Access } from "@/lib/platform/http/route";
import { requireSession } from "@/lib/workspaces/auth/session";
import { getMe } from "@/lib/workspaces/get-me";

export type Person = { workspaceId: string; userId: string };

/** A signed-in member. An API key has nobody to notify. */
export const asPerson: Access<Person> = {
  scheme: "session",
  async identify(request) {
    const { user, workspace } = await getMe(await requireSession(request));
    return { workspaceId: workspace.id, userId: user.id };
  },
};
