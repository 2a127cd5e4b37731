import { followInbox } from "@/lib/inbox/follow-inbox";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "Follow which conversations change, over server-sent events",
    access: asMember,
    sends: ["text/event-stream"],
  },
  async ({ caller, request }) => followInbox(caller, () => asMember.identify(request)),
);
