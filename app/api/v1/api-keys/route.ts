import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { createApiKey, listApiKeys, newApiKeySchema } from "@/lib/workspaces/api-keys/manage-api-keys";
import { apiKeySchema, createdApiKeySchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "List API keys", access: asAdmin, response: pageSchema(apiKeySchema) },
  async ({ caller }) => wholePage(await listApiKeys(caller)),
);

export const POST = route(
  {
    summary: "Create an API key, shown only this once",
    access: asAdmin,
    body: newApiKeySchema,
    response: createdApiKeySchema,
    status: 201,
  },
  ({ caller, body }) => createApiKey(caller, body),
);
