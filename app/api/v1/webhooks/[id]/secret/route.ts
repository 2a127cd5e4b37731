import { webhookWithSecretSchema } from "@/lib/notifications/views";
import { replaceWebhookSecret } from "@/lib/notifications/webhooks/manage-webhooks";
import { idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";

export const POST = route(
  { summary: "Replace a webhook's secret", access: asAdmin, params: idParamsSchema, response: webhookWithSecretSchema },
  ({ caller, params }) => replaceWebhookSecret(caller, params.id),
);
