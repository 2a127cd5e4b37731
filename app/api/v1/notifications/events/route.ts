import { asPerson } from "@/lib/notifications/as-person";
import { followBell } from "@/lib/notifications/bell/follow-bell";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Follow your notifications over server-sent events", access: asPerson, sends: ["text/event-stream"] },
  async ({ caller, request }) => followBell(caller, request),
);
