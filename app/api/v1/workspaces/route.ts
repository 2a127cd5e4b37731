import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { asOperator } from "@/lib/workspaces/access";
import { createWorkspace, newWorkspaceSchema } from "@/lib/workspaces/operator/create-workspace";
import { listWorkspaces } from "@/lib/workspaces/operator/list-workspaces";
import { createdWorkspaceSchema, listedWorkspaceSchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "List the server's workspaces", access: asOperator, response: pageSchema(listedWorkspaceSchema) },
  async () => wholePage(await listWorkspaces()),
);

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
