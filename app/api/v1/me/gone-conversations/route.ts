import { z } from "zod";
import { route } from "@/lib/platform/http/route";
import { findGone } from "@/lib/privacy/find-customer";
import { asUser } from "@/lib/workspaces/access";

const idsSchema = z.object({ ids: z.array(z.string().max(128)).max(1000) });

export const POST = route(
  {
    summary: "Which of these conversations the member can no longer open",
    access: asUser,
    body: idsSchema,
    response: idsSchema,
  },
  async ({ caller, body }) => ({ ids: await findGone(caller, body.ids) }),
);
