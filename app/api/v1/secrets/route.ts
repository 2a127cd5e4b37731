import { route } from "@/lib/server/http/route";
import { pageSchema, wholePage } from "@/lib/server/page";
import { asAdmin } from "@/lib/workspaces/access";
import { listSecrets } from "@/lib/workspaces/secrets/list-secrets";
import { addSecret, newSecretSchema } from "@/lib/workspaces/secrets/save-secret";
import { secretSummarySchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "List secrets, without their values", access: asAdmin, response: pageSchema(secretSummarySchema) },
  async ({ caller }) => wholePage(await listSecrets(caller)),
);

export const POST = route(
  { summary: "Add a secret", access: asAdmin, body: newSecretSchema, response: secretSummarySchema, status: 201 },
  ({ caller, body }) => addSecret(caller, body),
);
