import { z } from "zod";
import { asStarter, beginStart, findStart, leaveStart, reviseStart } from "@/lib/onboarding/start/start";
import { localeSchema, revisionSchema, startChangesSchema, startSchema } from "@/lib/onboarding/start/views";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "The agent that you last began",
    access: asStarter,
    response: z.object({ start: startSchema.nullable() }),
  },
  async ({ caller }) => ({ start: await findStart(caller) }),
);

export const POST = route(
  {
    summary: "Begin an agent, unless you have one under way",
    access: asStarter,
    body: localeSchema,
    response: startSchema,
  },
  ({ caller, body }) => beginStart(caller, body),
);

export const PATCH = route(
  { summary: "Bring its draft up to date", access: asStarter, body: startChangesSchema, response: revisionSchema },
  ({ caller, body }) => reviseStart(caller, body),
);

export const DELETE = route({ summary: "Set it aside, and keep the agent", access: asStarter }, ({ caller }) =>
  leaveStart(caller),
);
