import { choicesSchema } from "@/lib/inbox/answers";
import { listChoices } from "@/lib/inbox/list/list-choices";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "The agents, tags and handoff reasons to filter by", access: asMember, response: choicesSchema },
  ({ caller }) => listChoices(caller),
);
