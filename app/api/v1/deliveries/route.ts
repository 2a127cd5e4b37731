import { deliveriesQuerySchema, listDeliveries } from "@/lib/notifications/deliveries/delivery-log";
import { deliverySchema } from "@/lib/notifications/views";
import { route } from "@/lib/server/http/route";
import { pageSchema } from "@/lib/server/page";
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
