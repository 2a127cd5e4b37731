import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { clientInputSchema, tryClient } from "@/lib/workspaces/connections/try-client";
import { saveSecret, secretParamsSchema } from "@/lib/workspaces/secrets/save-secret";
import { secretSummarySchema } from "@/lib/workspaces/views";

export const PUT = route(
  {
    summary: "Create or replace a secret whose token comes from OAuth client credentials",
    access: asAdmin,
    params: secretParamsSchema,
    body: clientInputSchema,
    response: secretSummarySchema,
  },
  async ({ caller, params, body }) => saveSecret(caller, await tryClient(caller, { ...params, ...body })),
);
