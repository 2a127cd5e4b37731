import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { type Role, roles } from "@/lib/protocol/team";
import type { Admin } from "@/lib/workspaces/actor";

/** Only an owner may grant the role of owner, or touch someone who has it or is invited to it. */
export function requireRank(admin: Admin, ...involved: (Role | undefined)[]): void {
  if (admin.role === "owner" || !involved.includes("owner")) return;
  throw new AppError("forbidden", texts.workspaces.members.ownersOnly);
}

/**
 * An admin made by a member's key would outlive that key, and could make new ones. The operator's key may make admins,
 * because it can be the only way into its workspace.
 */
export function grantableBy({ role, key }: Admin): Role[] {
  if (role === "owner") return [...roles];
  return key?.ownerId ? ["teammate"] : ["admin", "teammate"];
}

export function requireGrantable(admin: Admin, role: Role): void {
  requireRank(admin, role);
  if (grantableBy(admin).includes(role)) return;
  throw new AppError("forbidden", texts.workspaces.members.keyAddsTeammates);
}
