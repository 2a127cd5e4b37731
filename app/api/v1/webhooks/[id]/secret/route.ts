import { webhookWithSecretSchema } from "@/lib/notifications/views";
import { replaceWebhookSecret } from "@/lib/notifications/webhooks/manage-webhooks";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { idParamsSchema } from "@/lib/workspaces/fields";

export const POST = route(
  { summary: "Replace a webhook's secret", access: asAdmin, params: idParamsSchema, response: webhookWithSecretSchema },
  ({ caller, params }) => replaceWebhookSecret(caller, params.id),
);
