import { z } from "zod";
import { deleteWorkspace } from "@/lib/data/delete-workspace";
import { route } from "@/lib/server/http/route";
import { asAdmin, asOwner } from "@/lib/workspaces/access";
import { displayNameSchema } from "@/lib/workspaces/fields";
import { renameWorkspace } from "@/lib/workspaces/rename-workspace";

const nameSchema = z.object({ name: displayNameSchema });

export const PATCH = route(
  { summary: "Rename the caller's workspace", access: asAdmin, body: nameSchema },
  ({ caller, body }) => renameWorkspace(caller, body.name),
);

export const DELETE = route(
  {
    summary: "Delete the caller's workspace for good. Its name is the confirmation",
    access: asOwner,
    query: nameSchema,
  },
  ({ caller, query }) => deleteWorkspace(caller, query.name),
);
