import { deliveriesQuerySchema, listDeliveries } from "@/lib/notifications/deliveries/delivery-log";
import { deliverySchema } from "@/lib/notifications/views";
import { route } from "@/lib/platform/http/route";
import { pageSchema } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "The log of emails and webhook calls, newest first",
    access: asAdmin,
    query: deliveriesQuerySchema,
    response: pageSchema(deliverySchema),
  },
  ({ caller, query, language }) => listDeliveries(caller, query, language),
);
