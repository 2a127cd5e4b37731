import { route } from "@/lib/platform/http/route";
import { getRetention, setRetention } from "@/lib/privacy/retention";
import { retentionSchema } from "@/lib/privacy/views";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "How long conversations are kept", access: asAdmin, response: retentionSchema },
  ({ caller }) => getRetention(caller),
);

export const PUT = route(
  { summary: "Set how long conversations are kept", access: asAdmin, body: retentionSchema, response: retentionSchema },
  ({ caller, body }) => setRetention(caller, body),
);
