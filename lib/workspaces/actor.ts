import { AppError } from "@/lib/server/errors";

export const roles = ["owner", "admin", "teammate"] as const;
export type Role = (typeof roles)[number];

/** A member, or an API key (which acts as an admin and has no `userId`), within one workspace. */
export type Actor = { workspaceId: string; role: Role; name: string; userId?: string };

/** Services that configure take this type, so the type checker finds any way in that skipped the check. */
export type Admin = Actor & { role: "owner" | "admin" };

export function requireAdmin(actor: Actor): Admin {
  if (actor.role !== "teammate") return { ...actor, role: actor.role };
  throw new AppError("forbidden", {
    en: "Only an owner or an admin can do this.",
    es: "Solo un propietario o un administrador puede hacer esto.",
  });
}
