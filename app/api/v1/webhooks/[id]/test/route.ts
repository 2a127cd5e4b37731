import { deliverySchema } from "@/lib/notifications/views";
import { testWebhook } from "@/lib/notifications/webhooks/manage-webhooks";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { idParamsSchema } from "@/lib/workspaces/fields";

export const POST = route(
  {
    summary: "Send a test event and tell how it went",
    access: asAdmin,
    params: idParamsSchema,
    response: deliverySchema,
  },
  ({ caller, params, language }) => testWebhook(caller, params.id, language),
);
