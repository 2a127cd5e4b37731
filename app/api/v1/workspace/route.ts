import { z } from "zod";
import { displayNameSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { deleteWorkspace } from "@/lib/privacy/delete-workspace";
import { asAdmin, asOwner } from "@/lib/workspaces/access";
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
