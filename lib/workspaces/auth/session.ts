import { lt } from "drizzle-orm";
import { db } from "@/db/client";
import { sessions } from "@/db/schema/accounts";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { isOwnOrigin } from "@/lib/platform/http/request";
import { auth } from "./auth";

export type User = { id: string; name: string; email: string; operator: boolean };
export type Session = {
  user: User;
  /** The one that they last switched to, in any tab. */
  activeWorkspaceId?: string;
  /** The one that this request is for, if it says. */
  namedWorkspaceId?: string;
};

export function requireOwnOrigin(request: Request): void {
  if (isOwnOrigin(request.headers.get("origin") ?? "", request)) return;
  throw new AppError("forbidden", texts.workspaces.auth.otherOrigin);
}

export async function readSession(headers: Headers): Promise<Session | undefined> {
  const found = await auth().api.getSession({ headers });
  if (!found) return undefined;
  const { id, name, email, operator } = found.user;
  return { user: { id, name, email, operator }, activeWorkspaceId: found.session.activeOrganizationId ?? undefined };
}

export async function requireSession(request: Request): Promise<Session> {
  const session = await readSession(request.headers);
  if (!session) {
    throw new AppError("unauthorized", texts.workspaces.auth.signIn);
  }
  // The browser attaches the cookie to other sites' requests too.
  if (!["GET", "HEAD"].includes(request.method)) requireOwnOrigin(request);
  const named = request.headers.get("x-cauce-workspace") ?? new URL(request.url).searchParams.get("workspace");
  return { ...session, namedWorkspaceId: named || undefined };
}

/** better-auth deletes one only when its cookie comes back, and each holds a person's address and browser. */
export async function deleteExpiredSessions(): Promise<void> {
  await db().delete(sessions).where(lt(sessions.expiresAt, new Date()));
}
