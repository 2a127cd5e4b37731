import { getRetention, setRetention } from "@/lib/data/retention";
import { retentionSchema } from "@/lib/data/views";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "How long conversations are kept", access: asAdmin, response: retentionSchema },
  ({ caller }) => getRetention(caller),
);

export const PUT = route(
  { summary: "Set how long conversations are kept", access: asAdmin, body: retentionSchema, response: retentionSchema },
  ({ caller, body }) => setRetention(caller, body),
);
