import { demoRoute } from "@/lib/demo/access";
import { newBookingSchema } from "@/lib/demo/booking";
import { createBooking, listBookings } from "@/lib/demo/bookings";
import { route } from "@/lib/platform/http/route";
import { wholePage } from "@/lib/platform/page";

export const GET = route({ summary: "The newest demo bookings, without names or emails", ...demoRoute }, async () =>
  wholePage(await listBookings()),
);

export const POST = route(
  { summary: "Book a slot at the demo clinic", ...demoRoute, body: newBookingSchema, status: 201 },
  ({ body, request }) => createBooking(body, request.headers.get("idempotency-key")),
);
