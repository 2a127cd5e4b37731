export const roles = {
  owner: "Owner",
  admin: "Admin",
  teammate: "Teammate",
} as const;
