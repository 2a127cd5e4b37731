import { webhookSchema, webhookWithSecretSchema } from "@/lib/notifications/views";
import { createWebhook, listWebhooks, newWebhookSchema } from "@/lib/notifications/webhooks/manage-webhooks";
import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "List webhooks", access: asAdmin, response: pageSchema(webhookSchema) },
  async ({ caller }) => wholePage(await listWebhooks(caller)),
);

export const POST = route(
  {
    summary: "Add a webhook, whose secret is shown only this once",
    access: asAdmin,
    body: newWebhookSchema,
    response: webhookWithSecretSchema,
    status: 201,
  },
  ({ caller, body }) => createWebhook(caller, body),
);
