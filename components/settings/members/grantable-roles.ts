import type { Role } from "@/lib/workspaces/actor";

export const grantableRoles = (mine: Role): Role[] =>
  mine === "owner" ? ["teammate", "admin", "owner"] : ["teammate", "admin"];
