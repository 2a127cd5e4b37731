import { demoRoute } from "@/lib/demo/access";
import { codeSchema, ownerSchema } from "@/lib/demo/booking";
import { findBooking } from "@/lib/demo/bookings";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "A demo booking, by its code and email", ...demoRoute, params: codeSchema, query: ownerSchema },
  ({ params, query }) => findBooking({ ...params, ...query }),
);
