import { listUsedSecrets } from "@/lib/agents/list-used-secrets";
import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { addSecret, newSecretSchema } from "@/lib/workspaces/secrets/save-secret";
import { secretSummarySchema, usedSecretSchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "List secrets, without their values", access: asAdmin, response: pageSchema(usedSecretSchema) },
  async ({ caller }) => wholePage(await listUsedSecrets(caller)),
);

export const POST = route(
  { summary: "Add a secret", access: asAdmin, body: newSecretSchema, response: secretSummarySchema, status: 201 },
  ({ caller, body }) => addSecret(caller, body),
);
