import { demoRoute } from "@/lib/demo/access";
import { codeSchema, ownerSchema } from "@/lib/demo/booking";
import { cancelBooking } from "@/lib/demo/bookings";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  { summary: "Cancel a demo booking", ...demoRoute, params: codeSchema, body: ownerSchema },
  ({ params, body }) => cancelBooking({ ...params, ...body }),
);
