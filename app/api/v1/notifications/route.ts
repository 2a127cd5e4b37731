import { asPerson } from "@/lib/notifications/as-person";
import { readBell } from "@/lib/notifications/bell/read-bell";
import { bellSchema } from "@/lib/notifications/views";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Your latest notifications, and how many are unread", access: asPerson, response: bellSchema },
  ({ caller }) => readBell(caller),
);
