import { z } from "zod";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { displayNameSchema } from "@/lib/workspaces/fields";
import { renameWorkspace } from "@/lib/workspaces/rename-workspace";

export const PATCH = route(
  { summary: "Rename the caller's workspace", access: asAdmin, body: z.object({ name: displayNameSchema }) },
  ({ caller, body }) => renameWorkspace(caller, body.name),
);
