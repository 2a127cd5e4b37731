import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { newClientSchema, tryClient } from "@/lib/workspaces/connections/try-client";
import { addSecret } from "@/lib/workspaces/secrets/save-secret";
import { secretSummarySchema } from "@/lib/workspaces/views";

export const POST = route(
  {
    summary: "Add a secret whose token comes from OAuth client credentials",
    access: asAdmin,
    body: newClientSchema,
    response: secretSummarySchema,
    status: 201,
  },
  async ({ caller, body }) => addSecret(caller, await tryClient(caller, body)),
);
