import { route } from "@/lib/server/http/route";
import { asOperator } from "@/lib/workspaces/access";
import { createWorkspace, newWorkspaceSchema } from "@/lib/workspaces/operator/create-workspace";
import { createdWorkspaceSchema } from "@/lib/workspaces/views";

export const POST = route(
  {
    summary: "Create a workspace",
    access: asOperator,
    body: newWorkspaceSchema,
    response: createdWorkspaceSchema,
    status: 201,
  },
  ({ body, language }) => createWorkspace(body, language),
);
