import { deliverySchema } from "@/lib/notifications/views";
import { testWebhook } from "@/lib/notifications/webhooks/manage-webhooks";
import { idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";

export const POST = route(
  {
    summary: "Send a test event and tell how it went",
    access: asAdmin,
    params: idParamsSchema,
    response: deliverySchema,
  },
  ({ caller, params, language }) => testWebhook(caller, params.id, language),
);
