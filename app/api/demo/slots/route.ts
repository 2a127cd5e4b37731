import { demoRoute } from "@/lib/demo/access";
import { listFreeSlots } from "@/lib/demo/bookings";
import { route } from "@/lib/platform/http/route";

export const GET = route({ summary: "The demo clinic's next free slots", ...demoRoute }, () => listFreeSlots());
