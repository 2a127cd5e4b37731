import { z } from "zod";
import { asPerson } from "@/lib/notifications/as-person";
import { route } from "@/lib/platform/http/route";
import { setSimpleMode } from "@/lib/workspaces/members/change-member";

export const PUT = route(
  {
    summary: "Choose whether agents open in simple mode for you",
    access: asPerson,
    body: z.strictObject({ simpleMode: z.boolean() }),
    status: 204,
  },
  ({ caller, body }) => setSimpleMode(caller, body.simpleMode),
);
