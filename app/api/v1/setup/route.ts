import { route } from "@/lib/platform/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { createFirstOwner, firstOwnerSchema } from "@/lib/workspaces/setup/create-first-owner";

export const POST = route(
  {
    summary: "Create the first owner, with the link printed at start",
    access: asGuest,
    body: firstOwnerSchema,
    status: 204,
  },
  ({ body }) => createFirstOwner(body),
);
