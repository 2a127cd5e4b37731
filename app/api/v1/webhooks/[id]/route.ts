import { webhookSchema } from "@/lib/notifications/views";
import { deleteWebhook, updateWebhook, webhookPatchSchema } from "@/lib/notifications/webhooks/manage-webhooks";
import { idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";

export const PATCH = route(
  {
    summary: "Change a webhook, or switch it off",
    access: asAdmin,
    params: idParamsSchema,
    body: webhookPatchSchema,
    response: webhookSchema,
  },
  ({ caller, params, body }) => updateWebhook(caller, params.id, body),
);

export const DELETE = route(
  { summary: "Delete a webhook and its deliveries", access: asAdmin, params: idParamsSchema, status: 204 },
  ({ caller, params }) => deleteWebhook(caller, params.id),
);
