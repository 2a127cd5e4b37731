import { asPerson } from "@/lib/notifications/as-person";
import { followBell } from "@/lib/notifications/bell/follow-bell";
import { route } from "@/lib/server/http/route";

export const GET = route(
  { summary: "Follow your notifications over server-sent events", access: asPerson, streams: true },
  async ({ caller, request }) => followBell(caller, request),
);
