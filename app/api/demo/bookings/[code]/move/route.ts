import { demoRoute } from "@/lib/demo/access";
import { codeSchema, newBookingSchema } from "@/lib/demo/booking";
import { moveBooking } from "@/lib/demo/bookings";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Move a demo booking to another slot",
    ...demoRoute,
    params: codeSchema,
    body: newBookingSchema.pick({ email: true, slot: true }),
  },
  ({ params, body }) => moveBooking({ ...params, email: body.email }, body.slot),
);
