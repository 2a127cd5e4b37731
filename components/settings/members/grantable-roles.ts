import type { Role } from "@/lib/protocol/team";

export const grantableRoles = (mine: Role): Role[] =>
  mine === "owner" ? ["teammate", "admin", "owner"] : ["teammate", "admin"];
