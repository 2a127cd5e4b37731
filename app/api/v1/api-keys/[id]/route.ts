import { idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { revokeApiKey } from "@/lib/workspaces/api-keys/manage-api-keys";

export const DELETE = route(
  { summary: "Revoke an API key", access: asAdmin, params: idParamsSchema, status: 204 },
  ({ caller, params }) => revokeApiKey(caller, params.id),
);
