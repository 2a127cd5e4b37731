import { retryDelivery } from "@/lib/notifications/deliveries/delivery-log";
import { deliverySchema } from "@/lib/notifications/views";
import { idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";

export const POST = route(
  {
    summary: "Try a delivery again now",
    access: asAdmin,
    params: idParamsSchema,
    response: deliverySchema,
    status: 202,
  },
  ({ caller, params, language }) => retryDelivery(caller, params.id, language),
);
