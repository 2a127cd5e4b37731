import { asPerson } from "@/lib/notifications/as-person";
import { markRead, markReadSchema } from "@/lib/notifications/bell/read-bell";
import { bellSchema } from "@/lib/notifications/views";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Mark your notifications as read: those of one conversation, or all",
    access: asPerson,
    body: markReadSchema,
    response: bellSchema,
  },
  ({ caller, body }) => markRead(caller, body),
);
