import { z } from "zod";
import { route } from "@/lib/platform/http/route";
import { asUser } from "@/lib/workspaces/access";
import { switchWorkspace } from "@/lib/workspaces/get-me";
import { meSchema } from "@/lib/workspaces/views";

export const POST = route(
  {
    summary: "Switch to another workspace",
    access: asUser,
    body: z.object({ workspaceId: z.string().max(100) }),
    response: meSchema,
  },
  ({ caller, body, request }) => switchWorkspace(caller, body.workspaceId, request.headers),
);
