import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { deleteSecret, saveSecret, secretInputSchema, secretParamsSchema } from "@/lib/workspaces/secrets/save-secret";
import { secretSummarySchema } from "@/lib/workspaces/views";

export const PUT = route(
  {
    summary: "Create or replace a secret",
    access: asAdmin,
    params: secretParamsSchema,
    body: secretInputSchema,
    response: secretSummarySchema,
  },
  ({ caller, params, body }) => saveSecret(caller, { ...params, ...body }),
);

export const DELETE = route(
  { summary: "Delete a secret", access: asAdmin, params: secretParamsSchema, status: 204 },
  ({ caller, params }) => deleteSecret(caller, params.name),
);
